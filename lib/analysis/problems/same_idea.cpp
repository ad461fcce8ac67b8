#include "analysis/problems/same_idea.hpp"

#include <algorithm>

#include "analysis/problems/problem_search.hpp"
#include "board/shogi/legality.hpp"
#include "board/shogi/mate.hpp"

namespace kifu::shogi {
namespace {

Square mirrored(Square square) { return square ? Square::at(10 - square.file(), square.rank()) : square; }

bool is_same_idea(Move one, Move other, Square king) {
  if (one.kind != other.kind || one.from != other.from) return false;
  if (one.to == other.to) return true;
  const bool slides =
      one.kind == Kind::lance || unpromoted(one.kind) == Kind::rook || unpromoted(one.kind) == Kind::bishop;
  return slides && (!one.is_drop() || geometry::relation(king, one.to).step == geometry::relation(king, other.to).step);
}

/// Plays the rest of a solution in which one piece stands on `moved`, where the solution has it on `meant`.
class Replacement {
 public:
  Replacement(std::span<const Move> solution, Color attacker) : solution_{solution}, attacker_{attacker} {}

  // NOLINTNEXTLINE(misc-no-recursion): no deeper than the solution is long
  bool plays_on(const Position& position, Square meant, Square moved) {
    if (--tries_left_ < 0 || (position.to_move() != attacker_ && !in_check(position, position.to_move()))) return false;
    if (line.size() == solution_.size()) return !answer_to_mate(position, true);
    const Move written = solution_[line.size()];
    const Square from = written.from && written.from == meant ? moved : written.from;
    const bool takes_it = written.to == meant && meant != moved;
    // NOLINTNEXTLINE(readability-use-anyofallof): each try changes the line
    for (const bool promotes : {written.promotes, !written.promotes}) {
      const Move move{from, takes_it ? moved : written.to, from ? position.at(from).kind() : written.kind, promotes};
      if (move.kind == Kind::none || judge(position, move) != Fault::none) continue;
      line.push_back(move);
      const bool has_left = written.from == meant && !takes_it;
      if (plays_on(after(position, move), has_left ? Square{} : meant, has_left ? Square{} : moved)) return true;
      line.pop_back();
    }
    return false;
  }

  std::vector<Move> line;

 private:
  std::span<const Move> solution_;
  Color attacker_;
  /// Each move that may promote doubles the ways to try.
  std::ptrdiff_t tries_left_ = 50 * std::ssize(solution_);
};

}  // namespace

bool are_mirrored(const Position& position, Move one, Move other) {
  return other == Move{mirrored(one.from), mirrored(one.to), one.kind, one.promotes} &&
         std::ranges::all_of(all_squares,
                             [&](Square square) { return position.at(square) == position.at(mirrored(square)); });
}

std::optional<std::vector<Move>> with_free_choice(const Position& position, std::span<const Move> solution,
                                                  Move other) {
  if (!is_same_idea(solution.front(), other, position.king(opponent(position.to_move())))) return std::nullopt;
  Replacement replacement{solution, position.to_move()};
  replacement.line.push_back(other);
  if (!replacement.plays_on(after(position, other), solution.front().to, other.to)) return std::nullopt;
  return std::move(replacement.line);
}

}  // namespace kifu::shogi
