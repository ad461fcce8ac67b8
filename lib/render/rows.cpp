#include "render/rows.hpp"

#include <fmt/format.h>

#include <algorithm>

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

void write_cell(JsonWriter& json, const Cell& cell) {
  if (const auto* text = std::get_if<std::string>(&cell)) json.value(*text);
  if (const auto* whole = std::get_if<std::int64_t>(&cell)) json.value(*whole);
  if (const auto* real = std::get_if<double>(&cell)) json.value(*real);
  if (std::holds_alternative<std::monostate>(cell)) json.null();
}

void append_json_line(std::string& out, std::span<const std::string_view> keys, std::span<const Cell> cells) {
  JsonWriter json{out};
  json.open_object();
  for (std::size_t index = 0; index < keys.size(); ++index) write_cell(json.value(keys[index]), cells[index]);
  json.close_object().end_line();
}

std::vector<std::string> table_lines(std::span<const std::string_view> headings,
                                     const std::vector<std::vector<Cell>>& rows) {
  std::vector<std::string> lines(rows.size() + 1);
  for (std::size_t column = 0; column < headings.size(); ++column) {
    std::vector<std::string> texts{printable(headings[column])};
    bool is_numeric = true;
    for (const std::vector<Cell>& row : rows) {
      texts.push_back(std::holds_alternative<std::monostate>(row[column]) ? "?" : printable(to_string(row[column])));
      is_numeric = is_numeric && (!std::holds_alternative<std::string>(row[column]) || texts.back().empty() ||
                                  texts.back().ends_with('%'));
    }
    const std::size_t width = display_width(std::ranges::max(texts, {}, display_width));
    for (std::size_t line = 0; line < lines.size(); ++line) {
      const std::string padding(width - display_width(texts[line]), ' ');
      lines[line].append(column == 0 ? "" : "  ").append(is_numeric ? padding + texts[line] : texts[line] + padding);
    }
  }
  for (std::string& line : lines) line.resize(trim_end(line).size());
  return lines;
}

void append_csv_header(std::string& out, std::span<const std::string_view> keys) {
  for (const std::string_view& key : keys) append_csv_text(out.append(&key == keys.data() ? "" : ","), key);
  out += '\n';
}

void append_csv_line(std::string& out, std::span<const Cell> cells) {
  for (const Cell& cell : cells) {
    if (&cell != cells.data()) out += ',';
    if (const auto* text = std::get_if<std::string>(&cell)) {
      append_csv_text(out, *text);
    } else {
      out += to_string(cell);
    }
  }
  out += '\n';
}

}  // namespace kifu
