#include "render/text_board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/shogi/notation.hpp"
#include "board/shogi/sfen.hpp"
#include "record/rules/shogi_words.hpp"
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

std::string hand_line(const shogi::Position& position, Color side, Language language) {
  const std::string pieces = to_japanese(position.hand(side));
  const std::string owner = fmt::format("{}{}", msg::shogi_side(side).in(language), side == Color::white ? " (v)" : "");
  return say_in(language, label::holds, owner, pieces.empty() ? label::nothing.in(language) : pieces);
}

std::vector<std::string> draw_shogi(const std::string& sfen, const std::vector<Mark>& marks, Severity severity,
                                    const Style& style) {
  const shogi::Position position = shogi::parse_sfen(sfen).position;
  std::string labels;
  for (int file = 9; file >= 1; --file) labels += "  " + shogi::wide_digit(file);
  std::vector<std::string> lines{hand_line(position, Color::white, style.language), style.margin(labels)};
  for (int row = 0; row < 9; ++row) {
    const auto cell_text = [&](int column) {
      const shogi::Piece piece = position.at(shogi::Square::at(9 - column, row + 1));
      return (piece.belongs_to(Color::white) ? "v" : " ") + std::string{names_of(piece.kind()).diagram};
    };
    lines.push_back(draw_row(marks, severity, style, row, 0, 9, cell_text) + " " +
                    style.margin(shogi::kanji_number(row + 1)));
  }
  lines.push_back(hand_line(position, Color::black, style.language));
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

std::vector<std::string> draw_go(const std::string& rows, const std::vector<Mark>& shown,
                                 const std::vector<Mark>& marks, Severity severity, const Style& style) {
  const auto width = static_cast<int>(std::min(rows.find('/'), rows.size()));
  const auto height = static_cast<int>(std::ranges::count(rows, '/')) + 1;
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
      const int at = row * (width + 1) + column;
      return fmt::format("{:>{}}", rows[static_cast<std::size_t>(at)], cell_width);
    };
    std::string line = style.margin(fmt::format("{:2} ", height - row)).append(left);
    line += draw_row(marks, severity, style, row, columns.first, columns.end, cell_text).append(right);
    lines.emplace_back(trim_end(line));
  }
  if (lines_shown.end == height) lines.push_back(edge);
  return lines;
}

}  // namespace

std::vector<std::string> draw_go_board(const std::string& rows, const std::vector<Mark>& marks, Severity severity,
                                       const Style& style) {
  return draw_go(rows, marks, marks, severity, style);
}

std::vector<std::string> draw_go_part(const std::string& rows, const std::vector<Mark>& shown, const Style& style) {
  return draw_go(rows, shown, {}, Severity::note, style);
}

std::vector<std::string> draw_position(GameKind game, const std::string& position, const std::vector<Mark>& marks,
                                       Severity severity, const Style& style) {
  if (position.empty()) return {};
  return game == GameKind::shogi ? draw_shogi(position, marks, severity, style)
                                 : draw_go_board(position, marks, severity, style);
}

std::vector<std::string> draw_board(GameKind game, const Finding& finding, Severity severity, const Style& style) {
  if (finding.rule->diagram == Diagram::none || finding.rule == &rules::off_board) return {};
  std::vector<std::string> lines = draw_position(game, finding.position, finding.marks, severity, style);
  if (finding.has_handicap) std::ranges::transform(lines, lines.begin(), shogi::with_handicap_sides);
  return lines;
}

}  // namespace kifu
