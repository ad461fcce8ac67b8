#include "formats/jkf/json.hpp"

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <cmath>
#include <utility>

#include "base/scanner.hpp"
#include "base/utf8.hpp"

namespace kifu::jkf {
namespace {

// NOLINTBEGIN(readability-identifier-naming): RapidJSON names the members of a handler.
class Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
 public:
  Builder(const Reading& reading, const rapidjson::MemoryStream& stream) : reading_{reading}, stream_{stream} {}

  bool Null() { return add(Json::Type::null); }
  bool Bool(bool value) { return add(Json::Type::boolean, value ? 1 : 0); }
  /// Numbers are converted here, since RapidJSON overflows on a huge exponent. One that JKF cannot hold becomes -1.
  bool RawNumber(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    return add(Json::Type::number, whole_decimal({text, length}).value_or(-1));
  }
  bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    return add(Json::Type::string, 0, stored({text, length}));
  }
  bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    key_ = stored({text, length});
    token_end_ = position();
    return true;
  }
  bool StartObject() { return open(Json::Type::object); }
  bool StartArray() { return open(Json::Type::array); }
  bool EndObject(rapidjson::SizeType /*count*/) { return close(); }
  bool EndArray(rapidjson::SizeType /*count*/) { return close(); }
  // NOLINTEND(readability-identifier-naming)

  std::vector<Json> take() { return std::move(values_); }

 private:
  std::uint32_t position() const { return static_cast<std::uint32_t>(stream_.Tell()); }

  /// A view of the source where the string has no escapes, and otherwise a copy.
  std::string_view stored(std::string_view text) const {
    const std::string_view source = reading_.text.substr(position() - 1 - text.size(), text.size());
    if (source == text) return source;
    return reading_.record.keep(is_valid_utf8(text) ? std::string{text} : narrowed(text));
  }

  bool add(Json::Type type, double number = 0, std::string_view text = {}) {
    const auto is_between_values = [](char c) { return is_space(c) || c == ',' || c == ':' || c == ']' || c == '}'; };
    std::uint32_t start = token_end_;
    while (start < reading_.text.size() && is_between_values(reading_.text[start])) ++start;
    const Span span{start, std::max(position(), start + 1)};
    if (values_.size() == limits::values) return reading_.fail(msg::too_many, span, limits::values, term::values);
    values_.push_back({type, 1, span, number, std::exchange(key_, {}), text});
    token_end_ = span.end;
    return true;
  }

  bool open(Json::Type type) {
    open_.push_back(values_.size());
    if (!add(type)) return false;
    return open_.size() <= limits::nesting ||
           reading_.fail(msg::nested_too_deeply, values_.back().span, limits::nesting);
  }

  bool close() {
    Json& container = values_[open_.back()];
    container.size = static_cast<std::uint32_t>(values_.size() - open_.back());
    container.span.end = std::min(position() + 1, static_cast<std::uint32_t>(reading_.text.size()));
    open_.pop_back();
    return true;
  }

  const Reading& reading_;
  const rapidjson::MemoryStream& stream_;
  std::vector<Json> values_;
  std::vector<std::size_t> open_;
  std::string_view key_;
  std::uint32_t token_end_ = 0;
};

}  // namespace

const Json& Json::operator[](std::string_view name) const {
  static const Json absent;
  for (const Json& member : *this) {
    if (is_same_word(member.key, name)) return member;
  }
  return absent;
}

std::optional<int> Json::integer(int highest) const {
  if (type != Type::number || number < 0 || number > highest || number != std::floor(number)) return std::nullopt;
  return static_cast<int>(number);
}

std::vector<Json> parse_json(const Reading& reading) {
  // Joined files leave a byte-order mark at the end, which is not JSON's white space.
  std::string_view text = trim_end(reading.text);
  if (text.ends_with(utf8_bom)) text.remove_suffix(utf8_bom.size());
  rapidjson::MemoryStream stream{text.data(), text.size()};
  Builder builder{reading, stream};
  const rapidjson::ParseResult result = rapidjson::Reader{}.Parse < rapidjson::kParseIterativeFlag |
                                        rapidjson::kParseNumbersAsStringsFlag > (stream, builder);
  if (!result.IsError() && stream.Tell() == text.size()) return builder.take();
  if (reading.record.completeness != Completeness::whole) return {};
  const std::size_t at = result.IsError() ? result.Offset() : stream.Tell();
  if (at >= text.size()) {
    reading.fail(msg::cut_before, reading.end(), term::closing_brace);
  } else {
    std::string reason = result.IsError() ? rapidjson::GetParseError_En(result.Code()) : "There is a NUL byte.";
    reason.front() = to_lower(reason.front());
    reason.pop_back();
    reading.fail(msg::bad_json, text.substr(at, 0), reason);
  }
  return {};
}

}  // namespace kifu::jkf
