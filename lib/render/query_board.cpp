#include "render/query_board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/shogi/notation.hpp"
#include "record/rules/words.hpp"
#include "render/labels.hpp"

namespace kifu {
namespace {

std::vector<std::string> draw_pattern(go::SearchPattern pattern, const LetteredPlays& plays) {
  for (const auto& [letter, target] : plays) {
    const go::Offset cell{target.column - pattern.origin.x, target.row - pattern.origin.y};
    if (pattern.has(cell) && !is_upper(pattern.at(cell)))
      pattern.rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)] = letter;
  }
  std::vector<std::string> lines;
  std::string labels = "  ";
  int y = pattern.origin.y;
  for (const std::string& row : pattern.rows) {
    const bool is_edge = row.find_first_not_of('#') == npos;
    std::string line = pattern.board && !is_edge ? fmt::format("{:>2}", pattern.board->height - y) : "  ";
    const bool adds_labels = !is_edge && labels.size() == 2;
    int x = pattern.origin.x;
    for (const char sign : row) {
      if (adds_labels) labels += fmt::format("{:>2}", sign == '#' ? "" : go::column_label(x));
      line += is_edge ? "--" : fmt::format(" {}", sign == '#' ? '|' : sign);
      ++x;
    }
    lines.push_back(std::move(line));
    ++y;
  }
  if (pattern.board) lines.insert(lines.begin(), std::string{trim_end(labels)});
  return lines;
}

std::vector<std::string> draw_shogi_query(const shogi::PositionQuery& query, const LetteredPlays& plays,
                                          Language language) {
  const shogi::Position& position = query.position;
  std::vector<std::string> lines(1);
  for (int file = 9; file >= 1; --file) lines[0] += ' ' + shogi::wide_digit(file);
  for (const shogi::Square square : shogi::all_squares) {
    if (square.file() == 9) lines.emplace_back();
    const shogi::Piece piece = position.at(square);
    const auto play = std::ranges::find(plays, mark_of(square), &LetteredPlays::value_type::second);
    lines.back() += piece.empty() && play != plays.end()
                        ? fmt::format("  {}", play->first)
                        : (piece.belongs_to(Color::white) ? "v" : " ") + std::string{names_of(piece.kind()).diagram};
    if (square.file() == 1) lines.back() += ' ' + shogi::kanji_number(square.rank());
  }
  if (!query.squares.empty()) return lines;
  const auto hand_line = [&](Color side) {
    const std::string pieces = to_japanese(position.hand(side));
    return say_in(language, label::holds, msg::shogi_side(side),
                  pieces.empty() ? label::nothing.in(language) : pieces) +
           (side == position.to_move() ? say_in(language, {", to move", "（手番）"}) : "");
  };
  lines.insert(lines.begin(), hand_line(Color::white));
  lines.push_back(hand_line(Color::black));
  return lines;
}

}  // namespace

std::vector<std::string> draw_query(const Query& query, const LetteredPlays& lettered_plays, Language language) {
  if (const auto* pattern = std::get_if<go::SearchPattern>(&query)) return draw_pattern(*pattern, lettered_plays);
  return draw_shogi_query(std::get<shogi::PositionQuery>(query), lettered_plays, language);
}

std::string name_of_play(const NextPlay& play, const Query& query, Language language) {
  const auto* pattern = std::get_if<go::SearchPattern>(&query);
  if (pattern == nullptr || !pattern->board || !play.target) return play.for_people.in(language);
  return to_label(*go::Point::at(play.target->column, play.target->row), *pattern->board);
}

}  // namespace kifu
