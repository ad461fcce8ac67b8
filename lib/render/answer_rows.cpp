#include "render/answer_rows.hpp"

#include <fmt/ranges.h>

#include "base/display.hpp"
#include "base/json.hpp"

namespace kifu {

void AnswerSheet::add_row(std::span<const std::string_view> keys, std::span<const Value> values) const {
  using Strings = std::vector<std::string>;
  if (format == RowFormat::csv) {
    std::vector<Cell> cells{game.raw.path, number_cell(game.raw.index)};
    for (const Value& value : values) {
      if (const auto* cell = std::get_if<Cell>(&value)) cells.push_back(*cell);
      if (const auto* list = std::get_if<Strings>(&value)) cells.emplace_back(fmt::format("{}", fmt::join(*list, " ")));
      if (const auto* flag = std::get_if<bool>(&value)) cells.emplace_back(fmt::format("{}", *flag));
    }
    return append_csv_line(out, cells);
  }
  JsonWriter json{out};
  json.open_object().member("path", game.raw.path).member("index", game.raw.index);
  for (std::size_t index = 0; index < keys.size(); ++index) {
    json.value(keys[index]);
    if (const auto* cell = std::get_if<Cell>(&values[index])) write_cell(json, *cell);
    if (const auto* flag = std::get_if<bool>(&values[index])) json.value(*flag);
    if (const auto* list = std::get_if<Strings>(&values[index])) {
      json.open_array();
      for (const std::string& item : *list) json.value(item);
      json.close_array();
    }
  }
  json.close_object().end_line();
}

void AnswerSheet::add_title(const Phrase& sentence) const {
  out += fmt::format("{} {}\n", style.bold(printable(game.raw.name()) + ':'), printable(sentence.in(style.language)));
}

void AnswerSheet::add_lines(const std::vector<std::string>& lines) const {
  for (const std::string& line : lines) out.append("  ").append(line) += '\n';
}

std::string answer_header(RowFormat format, std::span<const std::string_view> keys) {
  std::vector<std::string_view> all{"path", "index"};
  all.insert(all.end(), keys.begin(), keys.end());
  std::string header;
  if (format == RowFormat::csv) append_csv_header(header, all);
  return header;
}

void add_unknown_row(const AnswerSheet& sheet) {
  if (sheet.format != RowFormat::text)
    sheet.add_row(verdict_keys,
                  std::array<AnswerSheet::Value, 3>{Cell{"unknown"}, std::vector<std::string>{}, number_cell(0)});
}

}  // namespace kifu
