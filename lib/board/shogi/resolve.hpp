#pragma once

#include <array>

#include "board/shogi/legality.hpp"

namespace kifu::shogi {

/// The squares that a move may have come from: at most one in each of twelve directions.
class Origins {
 public:
  void add(Square square) { squares_[count_++] = square; }
  std::size_t size() const { return count_; }
  const Square* begin() const { return squares_.data(); }
  const Square* end() const { return squares_.data() + count_; }

  template <typename Predicate>
  Origins where(Predicate accepts) const {
    Origins kept;
    for (const Square square : *this) {
      if (accepts(square)) kept.add(square);
    }
    return kept;
  }

 private:
  std::array<Square, 12> squares_{};
  std::size_t count_ = 0;
};

/// The pieces of that exact kind, of the side to move, that reach the square.
Origins pieces_reaching(const Position& position, Kind kind, Square to);

/// Those of them that fit the move's modifiers (左, 引 and so on). Of several, those that cannot legally move are left
/// out.
Origins origins_fitting(const Position& position, const WrittenMove& written);

/// The move as official notation has it: with no origin, and only the modifiers that tell it from others. `is_drop` is
/// set only where 打 is needed.
WrittenMove shortest_spelling(const Position& position, Move move);

struct Resolution {
  Move move;
  /// `out_of_turn`, `ambiguous`, `no_candidate` or `none`. Everything else is for `judge`.
  Fault fault = Fault::none;
};

Resolution resolve_without_origin(const Position& position, const WrittenMove& written);

/// Fills in from the board what the notation leaves out: KI2's origin, CSA's promotion, USI's piece.
inline Resolution resolve(const Position& position, const WrittenMove& written) {
  Move move{written.from, written.to, written.kind, written.promotion == Promotion::promotes};
  if (written.side && *written.side != position.to_move()) return {move, Fault::out_of_turn};
  if (written.is_drop) return {move};
  if (!written.from) return resolve_without_origin(position, written);
  const Kind standing = position.at(written.from).kind();
  if (written.kind == Kind::none) {
    move.kind = standing;
  } else if (written.promotion == Promotion::implied_by_piece && can_promote(standing) &&
             promoted(standing) == written.kind) {
    move.kind = standing;
    move.promotes = true;
  }
  return {move};
}

}  // namespace kifu::shogi
