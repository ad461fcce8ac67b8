#include "base/json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/display.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

constexpr Signs signs{R"("\[<)"};

}  // namespace

[[gnu::noinline]] void JsonWriter::Sink::make_ready_for(char c) {
  if (count + 1 >= pending.size()) Flush();
  if (owes_line_break && c != ',') {
    owes_line_break = false;
    pending[count++] = '\n';
  }
}

void JsonWriter::Sink::put_all(std::string_view part) {
  if (part.size() > pending.size() - count) {
    Flush();
    text += part;
    return;
  }
  std::ranges::copy(part, pending.begin() + static_cast<std::ptrdiff_t>(count));
  count += part.size();
}

[[gnu::flatten]] JsonWriter& JsonWriter::value(std::string_view text) {
  writer_.Prefix(rapidjson::kStringType);
  const std::size_t end = sink_.count + text.size() + 2;
  char* const quote = sink_.pending.data() + sink_.count;
  if (end <= sink_.pending.size() && !sink_.owes_line_break && signs.are_not_in(text, quote + 1)) {
    quote[0] = quote[text.size() + 1] = '"';
    sink_.count = end;
  } else {
    write_any_text(text);
  }
  return done(writer_.EndValue(true));
}

[[gnu::noinline]] void JsonWriter::write_any_text(std::string_view text) {
  if (signs.are_not_in(text)) {
    sink_.Put('"');
    sink_.put_all(text);
    sink_.Put('"');
    return;
  }
  std::string& out = sink_.text;
  sink_.Flush();
  const std::size_t start = out.size();
  writer_.WriteString(text.data(), static_cast<rapidjson::SizeType>(text.size()));
  sink_.Flush();
  const std::string written = out.substr(start);
  out.resize(start);
  for (std::string_view rest = written; !rest.empty();) {
    const Character character = first_utf8(rest);
    const bool is_unsafe = !character.valid || (!is_printable(character.code) && rest[0] != '\n') ||
                           (rest[0] == '[' && out.ends_with("##")) || (rest[0] == '<' && context_ == Context::html);
    if (is_unsafe) {
      out += fmt::format("\\u{:04x}", std::uint32_t{character.code});
    } else {
      out += rest.substr(0, character.length);
    }
    rest.remove_prefix(character.length);
  }
}

JsonWriter& JsonWriter::value(double number) { return value(RawJson{fmt::format("{}", number)}); }

JsonWriter& JsonWriter::value(RawJson json) {
  writer_.Prefix(rapidjson::kObjectType);
  sink_.Put(json.text.front());
  sink_.put_all(json.text.substr(1));
  return done(writer_.EndValue(true));
}

void JsonWriter::end_line() {
  sink_.put_all("\n");
  sink_.Flush();
  writer_.Reset(sink_);
}

}  // namespace kifu
