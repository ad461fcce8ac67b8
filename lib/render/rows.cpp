#include "render/rows.hpp"

#include <fmt/format.h>

#include "base/display.hpp"
#include "base/strings.hpp"

namespace kifu {
namespace {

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

void append_json_line(std::string& out, std::span<const std::string_view> keys, std::span<const Cell> cells) {
  JsonWriter json{out};
  json.open_object();
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const Cell& cell = cells[index];
    json.value(keys[index]);
    if (const auto* text = std::get_if<std::string>(&cell)) json.value(*text);
    if (const auto* whole = std::get_if<std::int64_t>(&cell)) json.value(*whole);
    if (const auto* real = std::get_if<double>(&cell)) json.value(*real);
    if (std::holds_alternative<std::monostate>(cell)) json.null();
  }
  json.close_object().end_line();
}

void append_csv_header(std::string& out, std::span<const std::string_view> keys) {
  for (std::size_t index = 0; index < keys.size(); ++index) out.append(index == 0 ? "" : ",").append(keys[index]);
  out += '\n';
}

void append_csv_line(std::string& out, std::span<const Cell> cells) {
  for (const Cell& cell : cells) {
    if (&cell != cells.data()) out += ',';
    if (const auto* text = std::get_if<std::string>(&cell)) append_csv_text(out, *text);
    if (const auto* whole = std::get_if<std::int64_t>(&cell)) out += std::to_string(*whole);
    if (const auto* real = std::get_if<double>(&cell)) out += fmt::format("{}", *real);
  }
  out += '\n';
}

}  // namespace kifu
