#include "base/json.hpp"

#include <fmt/format.h>

#include "base/display.hpp"
#include "base/utf8.hpp"

namespace kifu {

JsonWriter& JsonWriter::value(std::string_view text) {
  if (needs_no_escape(text)) {
    writer_.Prefix(rapidjson::kStringType);
    sink_.Put('"');
    sink_.text.append(text) += '"';
    return *this;
  }
  const std::size_t start = sink_.text.size();
  writer_.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
  escape_unsafe_characters(start);
  return *this;
}

void JsonWriter::escape_unsafe_characters(std::size_t start) {
  std::string& out = sink_.text;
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
  sink_.text += json.text.substr(1);
  return *this;
}

void JsonWriter::end_line() {
  sink_.text += '\n';
  writer_.Reset(sink_);
}

}  // namespace kifu
