#include "analysis/hints/shogi_slips.hpp"

#include <cstdlib>

#include "board/shogi/attacks.hpp"

namespace kifu::shogi {
namespace {

using Visit = std::function<void(const WrittenMove&, int)>;

constexpr int wrong_digit = 12;
constexpr int digit_off_by_one = 10;
constexpr int swapped_digits = 14;
constexpr int wrong_side = 6;
constexpr int origin_on_drop = 16;
constexpr int wrong_promotion = 6;
constexpr int wrong_piece = 12;
constexpr int missing_modifier = 4;
constexpr int wrong_modifier = 8;

void vary_digits(const WrittenMove& written, Square WrittenMove::* field, const Visit& visit) {
  const Square square = written.*field;
  WrittenMove meant = written;
  for (int digit = 1; digit <= 9; ++digit) {
    for (const Square other : {Square::at(digit, square.rank()), Square::at(square.file(), digit)}) {
      const int distance = std::abs(other.file() - square.file()) + std::abs(other.rank() - square.rank());
      meant.*field = other;
      if (distance > 0) visit(meant, distance == 1 ? digit_off_by_one : wrong_digit);
    }
  }
  meant.*field = Square::at(square.rank(), square.file());
  visit(meant, swapped_digits);
}

void vary_piece(const WrittenMove& written, const Visit& visit) {
  WrittenMove meant = written;
  for (std::size_t index = 1; index < kind_count; ++index) {
    meant.kind = static_cast<Kind>(index);
    if (meant.kind != written.kind)
      visit(meant, unpromoted(meant.kind) == unpromoted(written.kind) ? wrong_promotion : wrong_piece);
  }
}

WrittenMove as_drop(const WrittenMove& written) {
  return {{}, written.to, written.kind, {}, {}, {}, true, written.side, written.is_same_square};
}

void vary_modifiers(const WrittenMove& written, const Visit& visit) {
  const bool has_none = written.flank == Flank::unstated && written.motion == Motion::unstated && !written.is_drop;
  const int cost = has_none ? missing_modifier : wrong_modifier;
  WrittenMove meant = written;
  meant.is_drop = false;
  for (const Flank flank : {Flank::unstated, Flank::left, Flank::straight, Flank::right}) {
    for (const Motion motion : {Motion::unstated, Motion::forward, Motion::sideways, Motion::backward}) {
      meant.flank = flank;
      meant.motion = motion;
      visit(meant, cost);
    }
  }
  visit(as_drop(written), cost);
}

bool is_attacked_by(const Position& position, Square square, Color side) {
  return !attackers(position, square, side).empty();
}

}  // namespace

void for_each_slip(const WrittenMove& written, const Visit& visit) {
  if (!written.is_same_square) vary_digits(written, &WrittenMove::to, visit);
  if (written.from) vary_digits(written, &WrittenMove::from, visit);
  if (written.kind != Kind::none) vary_piece(written, visit);
  if (written.side) {
    WrittenMove meant = written;
    meant.side = opponent(*written.side);
    visit(meant, wrong_side);
  }
  if (written.from && written.kind != Kind::none) visit(as_drop(written), origin_on_drop);
  if (written.promotion == Promotion::implied_by_piece) return;
  if (!written.is_drop) {
    WrittenMove meant = written;
    meant.promotion = written.promotion == Promotion::promotes ? Promotion::unstated : Promotion::promotes;
    visit(meant, wrong_promotion);
  }
  if (!written.from) vary_modifiers(written, visit);
}

int oddness(const Position& position, Move move, Square before, Square after) {
  const Color side = position.to_move();
  Position next = position;
  next.play(move);
  const bool captures = !position.at(move.to).empty();
  const bool could_promote = !move.is_drop() && can_promote(move.kind) &&
                             (move.from.in_promotion_zone(side) || move.to.in_promotion_zone(side));
  const bool is_major = unpromoted(move.kind) == Kind::rook || unpromoted(move.kind) == Kind::bishop;
  int cost = 0;
  if (captures) cost -= move.to == before ? 8 : 4;
  if (gave_check(next, move)) cost -= 3;
  if (could_promote && !move.promotes) cost += is_major || move.kind == Kind::pawn ? 10 : 2;
  if (move.to == after) {
    cost -= 3;
  } else if (after && move.kind != Kind::pawn && is_attacked_by(next, move.to, opponent(side))) {
    // A piece that is left to be taken usually is.
    cost += is_major || !is_attacked_by(next, move.to, side) ? 5 : 2;
  }
  return cost;
}

}  // namespace kifu::shogi
