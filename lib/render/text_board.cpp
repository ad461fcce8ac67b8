#include "render/text_board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/rules/rules.hpp"
#include "board/shogi/notation.hpp"
#include "record/rules/words.hpp"
#include "render/labels.hpp"

namespace kifu {
namespace {

/// One row of cells, each after a gap that turns into a bracket beside a marked cell.
template <typename CellText>
std::string draw_row(const std::vector<Mark>& marks, Severity severity, const Style& style, int row, int first, int end,
                     CellText cell_text) {
  const auto is_marked = [&](int column) {
    return column >= first && column < end && std::ranges::find(marks, Mark{column, row}) != marks.end();
  };

  std::string text;
  for (int column = first; column <= end; ++column) {
    if (is_marked(column)) {
      text += style.severity(severity, (is_marked(column - 1) ? "|" : "[") + cell_text(column));
      continue;
    }
    text += is_marked(column - 1) ? style.severity(severity, "]") : " ";
    if (column < end) text += cell_text(column);
  }
  return text;
}

std::string hand_line(const shogi::Position& position, Color side, bool has_handicap, Language language) {
  const std::string pieces = to_japanese(position.hand(side));
  const std::string owner =
      fmt::format("{}{}", msg::shogi_side(side, has_handicap).in(language), side == Color::white ? " (v)" : "");
  return say_in(language, label::holds, owner, pieces.empty() ? label::nothing.in(language) : pieces);
}

std::vector<std::string> draw_shogi(const shogi::Position& position, const std::vector<Mark>& marks, Severity severity,
                                    const Style& style, bool has_handicap) {
  std::string labels;
  for (int file = 9; file >= 1; --file) labels += "  " + shogi::wide_digit(file);
  std::vector<std::string> lines{hand_line(position, Color::white, has_handicap, style.language), style.margin(labels)};
  for (int row = 0; row < 9; ++row) {
    const auto cell_text = [&](int column) {
      const shogi::Piece piece = position.at(shogi::Square::at(9 - column, row + 1));
      return (piece.belongs_to(Color::white) ? "v" : " ") + std::string{names_of(piece.kind()).diagram};
    };
    lines.push_back(draw_row(marks, severity, style, row, 0, 9, cell_text) + " " +
                    style.margin(shogi::kanji_number(row + 1)));
  }
  lines.push_back(hand_line(position, Color::black, has_handicap, style.language));
  return lines;
}

struct Range {
  int first;
  int end;
};

/// At least nine lines, with room around the marks.
Range range_around(const std::vector<Mark>& marks, int Mark::* axis, int size) {
  if (marks.empty()) return {0, size};
  const auto [lowest, highest] = std::ranges::minmax(marks, {}, axis);
  const int length = std::min(size, std::max(9, highest.*axis - lowest.*axis + 5));
  const int first = std::clamp((lowest.*axis + highest.*axis + 1 - length) / 2, 0, size - length);
  return {first, first + length};
}

std::vector<std::string> draw_go(const GoSigns& signs, const std::vector<Mark>& shown, const std::vector<Mark>& marks,
                                 Severity severity, const Style& style) {
  const int width = signs.size().width;
  const int height = signs.size().height;
  const Range columns = range_around(shown, &Mark::column, width);
  const Range lines_shown = range_around(shown, &Mark::row, height);
  const std::size_t cell_width = go::column_label(columns.end - 1).size();

  // A side of the frame is drawn only where the board really ends.
  const std::string_view left = columns.first == 0 ? "|" : " ";
  const std::string_view right = columns.end == width ? "|" : "";
  const std::string edge =
      fmt::format("   {}{}{}", columns.first == 0 ? "+" : " ",
                  std::string(static_cast<std::size_t>(columns.end - columns.first) * (cell_width + 1) + 1, '-'),
                  right.empty() ? "" : "+");
  std::string labels = "    ";
  for (int column = columns.first; column < columns.end; ++column)
    labels += fmt::format(" {:>{}}", go::column_label(column), cell_width);
  std::vector<std::string> lines{style.margin(labels)};
  if (lines_shown.first == 0) lines.push_back(edge);
  for (int row = lines_shown.first; row < lines_shown.end; ++row) {
    const auto cell_text = [&](int column) {
      return fmt::format("{:>{}}", signs.at(*go::Point::at(column, row)), cell_width);
    };
    std::string line = style.margin(fmt::format("{:2} ", height - row)).append(left);
    line += draw_row(marks, severity, style, row, columns.first, columns.end, cell_text).append(right);
    lines.emplace_back(trim_end(line));
  }
  if (lines_shown.end == height) lines.push_back(edge);
  return lines;
}

}  // namespace

std::vector<std::string> draw_go_board(const GoSigns& signs, const std::vector<Mark>& marks, Severity severity,
                                       const Style& style) {
  return draw_go(signs, marks, marks, severity, style);
}

std::vector<std::string> draw_go_part(const GoSigns& signs, const std::vector<Mark>& shown, const Style& style) {
  return draw_go(signs, shown, {}, Severity::note, style);
}

std::vector<std::string> draw_position(const std::optional<AnyPosition>& position, const std::vector<Mark>& marks,
                                       Severity severity, const Style& style, bool has_handicap) {
  if (!position) return {};
  return position->is_go() ? draw_go_board(GoSigns{position->as_go()}, marks, severity, style)
                           : draw_shogi(position->as_shogi(), marks, severity, style, has_handicap);
}

std::vector<std::string> draw_board(const Finding& finding, Severity severity, const Style& style) {
  if (finding.rule->diagram == Diagram::none || finding.rule == &rules::off_board) return {};
  return draw_position(finding.position, finding.marks, severity, style, finding.has_handicap);
}

}  // namespace kifu
