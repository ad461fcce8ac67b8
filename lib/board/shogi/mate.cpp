#include "board/shogi/mate.hpp"

#include <algorithm>
#include <utility>

#include "board/shogi/attacks.hpp"
#include "board/shogi/legality.hpp"

namespace kifu::shogi {
namespace {

/// Each capture brings the checker nearer to the king, and the budget of positions bounds the depth in any case.
// NOLINTNEXTLINE(misc-no-recursion)
std::optional<Move> real_answer(const Position& position, int& budget) {
  Square tried_drop;
  for (const Move answer : legal_moves(position)) {
    if (answer.kind == Kind::king || !position.at(answer.to).empty() || !in_check(position, position.to_move()))
      return answer;
    // A dropped piece that is taken at once may be of any kind.
    if (--budget <= 0 || (answer.is_drop() && std::exchange(tried_drop, answer.to) == answer.to)) continue;
    Position blocked = position;
    blocked.play(answer);
    bool is_futile = false;
    for (const Move capture : legal_moves(blocked)) {
      if (capture.to != answer.to || is_futile) continue;
      Position taken = blocked;
      taken.play(capture);
      is_futile = in_check(taken, taken.to_move()) && !real_answer(taken, budget);
    }
    if (!is_futile) return answer;
  }
  return std::nullopt;
}

/// Whether the piece on `to` can have come from `from`, as `earlier`, while the king was safe.
bool can_have_moved(Position position, Square from, Square to, Piece earlier) {
  const Color defender = position.to_move();
  position.put(from, earlier);
  // Whatever it may have captured can only have shielded the king.
  position.put(to, {defender, Kind::gold});
  return reaches(position, from, to) && !in_check(position, defender);
}

}  // namespace

std::optional<Move> answer_to_mate(const Position& position, bool ignores_futile) {
  if (int budget = 300; ignores_futile) return real_answer(position, budget);
  return first_legal_move(position);
}

bool checks_can_arise(const Position& position) {
  const Color attacker = opponent(position.to_move());
  const Square king = position.king(position.to_move());
  if (!king || attackers(position, king, attacker).size() < 2) return true;
  return std::ranges::any_of(all_squares, [&](Square to) {
    const Piece piece = position.at(to);
    return piece.belongs_to(attacker) && std::ranges::any_of(all_squares, [&](Square from) {
             if (!position.at(from).empty()) return false;
             const bool may_have_promoted = from.in_promotion_zone(attacker) || to.in_promotion_zone(attacker);
             return can_have_moved(position, from, to, piece) ||
                    (may_have_promoted && can_have_moved(position, from, to, {attacker, unpromoted(piece.kind())}));
           });
  });
}

}  // namespace kifu::shogi
