#include "render/rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/display.hpp"
#include "base/strings.hpp"

namespace kifu {
namespace {

void append_csv_text(std::string& out, std::string_view raw) {
  const bool looks_like_formula = raw.size() > 1 && contains("=+-@", raw.substr(0, 1));
  if (!looks_like_formula && needs_no_escape(raw)) {
    out += raw;
    return;
  }
  std::string text = printable(raw);
  if (looks_like_formula) text.insert(0, "'");
  if (text.find_first_of(",\";") == npos) {
    out += text;
    return;
  }
  out += '"';
  for (const char c : text) out.append(c == '"' ? 2 : 1, c);
  out += '"';
}

/// That of the widest text. One too wide for a screen does not count: it juts out, and the others are not padded to it.
std::size_t column_width(std::span<const std::string> texts) {
  constexpr std::size_t widest_column = 120;
  std::size_t width = 0;
  for (const std::string& text : texts) {
    if (const std::size_t own = display_width(text); own <= widest_column) width = std::max(width, own);
  }
  return width;
}

}  // namespace

std::string RowLayout::header() const {
  std::vector<Cell> names;
  if (names_game) names = format == RowFormat::text ? std::vector<Cell>{"game"} : std::vector<Cell>{"path", "index"};
  for (const std::string_view key : keys) names.emplace_back(std::string{key});
  std::string line;
  if (format != RowFormat::jsonl) RowWriter{line, {format}}.add_cells(names);
  return line;
}

RowWriter::RowWriter(std::string& out, const RowLayout& layout, const RawGame* game)
    : out_{out}, layout_{layout}, game_{layout.names_game ? game : nullptr}, json_{out} {
  if (game_ == nullptr) return;
  if (layout.format == RowFormat::jsonl) {
    JsonWriter{lead_}.value(game->path);
  } else if (layout.format == RowFormat::csv) {
    append_csv_text(lead_, game->path);
    lead_ += fmt::format(",{},", game->index);
  } else {
    lead_ = printable(game->name()) + '\t';
  }
}

void RowWriter::add_cells(std::span<const Cell> cells) {
  start_row();
  for (const Cell& cell : cells) layout_.format == RowFormat::jsonl ? add_member(cell) : add_field(cell);
  end_row();
}

void RowWriter::write_cell(const Cell& cell) {
  if (const auto* text = std::get_if<std::string>(&cell)) json_.value(*text);
  if (const auto* whole = std::get_if<std::int64_t>(&cell)) json_.value(*whole);
  if (const auto* real = std::get_if<double>(&cell)) json_.value(*real);
  if (std::holds_alternative<std::monostate>(cell)) json_.null();
}

void RowWriter::start_row() {
  column_ = 0;
  if (layout_.format != RowFormat::jsonl) {
    out_ += lead_;
    return;
  }
  json_.open_object();
  if (game_ != nullptr) json_.member("path", RawJson{lead_}).member("index", game_->index);
}

void RowWriter::append_field(std::string_view field, bool is_text) {
  const bool is_csv = layout_.format == RowFormat::csv;
  if (column_++ > 0) out_ += is_csv ? ',' : '\t';
  if (is_csv && is_text) return append_csv_text(out_, field);
  out_ += is_text ? printable(field) : std::string{field};
}

void RowWriter::end_row() {
  if (layout_.format == RowFormat::jsonl) return json_.close_object().end_line();
  out_ += '\n';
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
    const std::size_t width = column_width(texts);
    for (std::size_t line = 0; line < lines.size(); ++line) {
      const std::string padding(width - std::min(width, display_width(texts[line])), ' ');
      lines[line].append(column == 0 ? "" : "  ").append(is_numeric ? padding + texts[line] : texts[line] + padding);
    }
  }
  for (std::string& line : lines) line.resize(trim_end(line).size());
  return lines;
}

}  // namespace kifu
