#pragma once

#include <rapidjson/writer.h>

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace kifu {

/// JSON that another `JsonWriter` has made.
struct RawJson {
  std::string_view text;
};

/// Appends JSON to a string. Beyond what JSON asks for, it escapes the characters that act on a terminal or in a CI
/// log. The string is up to date whenever an object has been closed, and at the end of the document.
class JsonWriter {
 public:
  /// In `html`, no string can end the script element that holds the JSON.
  enum class Context : std::uint8_t { file, html };

  explicit JsonWriter(std::string& out, Context context = Context::file) : sink_{out}, context_{context} {}
  JsonWriter(const JsonWriter&) = delete;
  JsonWriter& operator=(const JsonWriter&) = delete;

  JsonWriter& open_object() { return done(writer_.StartObject()); }
  JsonWriter& close_object() {
    writer_.EndObject();
    sink_.Flush();
    return *this;
  }
  JsonWriter& open_array() { return done(writer_.StartArray()); }
  JsonWriter& close_array() { return done(writer_.EndArray()); }
  JsonWriter& open_object(std::string_view name) { return value(name).open_object(); }
  JsonWriter& open_array(std::string_view name) { return value(name).open_array(); }

  JsonWriter& value(std::string_view text);
  JsonWriter& value(std::same_as<bool> auto flag) { return done(writer_.Bool(flag)); }
  template <std::integral Number>
    requires(!std::same_as<Number, bool>)
  JsonWriter& value(Number number) {
    return done(writer_.Int64(static_cast<std::int64_t>(number)));
  }
  /// With no `.0` after a whole number.
  JsonWriter& value(double number);
  JsonWriter& value(RawJson json);
  JsonWriter& null() { return done(writer_.Null()); }
  template <typename Value>
  JsonWriter& value(const std::optional<Value>& maybe) {
    return maybe ? value(*maybe) : null();
  }

  JsonWriter& member(std::string_view name, const auto& content) { return value(name).value(content); }

  /// Puts what comes next on a new line.
  JsonWriter& break_line() {
    sink_.owes_line_break = true;
    return *this;
  }
  /// Ends a document with a line end. Another may follow.
  void end_line();

 private:
  // RapidJSON chooses the names in these two.
  // NOLINTBEGIN(readability-identifier-naming)
  /// Appending each sign to the string would cost more than all the rest, so it collects them first.
  struct Sink {
    using Ch = char;
    std::string& text;
    bool owes_line_break = false;
    std::size_t count = 0;
    std::array<char, 512> pending{};

    [[gnu::always_inline]] void Put(char c) {
      if (owes_line_break || count == pending.size()) make_ready_for(c);
      pending[count++] = c;
    }
    void Flush() { text.append(pending.data(), std::exchange(count, 0)); }
    void make_ready_for(char c);
    void put_all(std::string_view part);
  };
  struct Writer : rapidjson::Writer<Sink> {
    using rapidjson::Writer<Sink>::Writer;
    using rapidjson::Writer<Sink>::EndValue;
    using rapidjson::Writer<Sink>::Prefix;
    using rapidjson::Writer<Sink>::WriteString;
  };
  // NOLINTEND(readability-identifier-naming)

  JsonWriter& done(bool /*is_written*/) { return *this; }
  void write_any_text(std::string_view text);

  Sink sink_;
  Writer writer_{sink_};
  Context context_;
};

/// The JSON that `write(JsonWriter&)` makes.
std::string json_of(const auto& write, JsonWriter::Context context = JsonWriter::Context::file) {
  std::string text;
  JsonWriter json{text, context};
  write(json);
  return text;
}

}  // namespace kifu
