#include "output/rows.hpp"

#include <fmt/format.h>

#include "text/display.hpp"
#include "text/utf8.hpp"

namespace kifu {
namespace {

void append_number(std::string& out, const Value& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value)) out += std::to_string(*whole);
  if (const auto* real = std::get_if<double>(&value)) out += fmt::format("{}", *real);
}

void append_csv_text(std::string& out, std::string_view raw) {
  std::string text = printable(raw);
  if (text.size() > 1 && contains("=+-@", text.substr(0, 1))) text.insert(0, "'");
  if (text.find_first_of(",\";") == npos) {
    out += text;
    return;
  }
  out += '"';
  for (const char c : text) out.append(c == '"' ? 2 : 1, c);
  out += '"';
}

}  // namespace

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
  while (!text.empty()) {
    const Character character = first_utf8(text);
    if (character.code == '"' || character.code == '\\') {
      out += {'\\', text[0]};
    } else if (character.code == '\n') {
      out += "\\n";
    } else if (!character.valid || !is_printable(character.code) || (text[0] == '[' && out.ends_with("##"))) {
      out += fmt::format("\\u{:04x}", std::uint32_t{character.code});
    } else {
      out.append(text.data(), character.length);
    }
    text.remove_prefix(character.length);
  }
  out += '"';
}

std::string json_string(std::string_view text) {
  std::string json;
  append_json_string(json, text);
  return json;
}

void append_json_line(std::string& out, std::span<const std::string_view> keys, std::span<const Value> values) {
  for (std::size_t index = 0; index < keys.size(); ++index) {
    out.append(index == 0 ? "{\"" : ",\"").append(keys[index]).append("\":");
    const Value& value = values[index];
    if (const auto* text = std::get_if<std::string_view>(&value)) append_json_string(out, *text);
    if (const auto* json = std::get_if<RawJson>(&value)) out += json->text;
    if (std::holds_alternative<std::monostate>(value)) out += "null";
    append_number(out, value);
  }
  out += "}\n";
}

void append_csv_header(std::string& out, std::span<const std::string_view> keys) {
  for (std::size_t index = 0; index < keys.size(); ++index) out.append(index == 0 ? "" : ",").append(keys[index]);
  out += '\n';
}

void append_csv_line(std::string& out, std::span<const Value> values) {
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (index > 0) out += ',';
    if (const auto* text = std::get_if<std::string_view>(&values[index])) append_csv_text(out, *text);
    append_number(out, values[index]);
  }
  out += '\n';
}

}  // namespace kifu
