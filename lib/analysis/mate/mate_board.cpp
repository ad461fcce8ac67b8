#include "analysis/mate/mate_board.hpp"

namespace kifu::shogi::mate {

MateBoard::MateBoard(const Position& position, Color attacking_side) : is_turned_{attacking_side != attacker} {
  const auto side_for = [this](Color side) { return is_turned_ ? opponent(side) : side; };
  to_move_ = side_for(position.to_move());
  if (to_move_ == defender) key_ = detail::white_to_move_key;
  for (const Square square : all_squares) {
    const Piece piece = position.at(square);
    if (piece.empty()) continue;
    const Cell cell = is_turned_ ? static_cast<Cell>(80 - cell_of(square)) : cell_of(square);
    const Color side = side_for(piece.color());
    toggle(side, piece.kind(), cell);
    kinds_[cell] = piece.kind();
    key_ ^= key_change(side, {no_cell, cell, piece.kind(), piece.kind()}) ^ detail::white_to_move_key;
    if (piece.kind() == Kind::king) kings_[index_of(side)] = cell;
  }
  for (const Color side : both_colors) {
    Hand& own = hands_[index_of(side_for(side))];
    for (const Kind kind : hand_kinds) own = own.with_count(kind, position.hand(side)[kind]);
  }
}

Move MateBoard::as_move(Play play) const {
  const auto square = [this](Cell cell) { return square_of(is_turned_ ? static_cast<Cell>(80 - cell) : cell); };
  return {play.is_drop() ? Square{} : square(play.from), square(play.to), play.kind, play.kind != play.kind_after};
}

void MateBoard::toggle(Color side, Kind kind, Cell cell) {
  const Bitboard bit = bit_of(cell);
  sides_[index_of(side)] ^= bit;
  if (kind >= Kind::horse) {
    movers_[index_of(unpromoted(kind))] ^= bit;
    movers_[index_of(Kind::king)] ^= bit;
  } else {
    movers_[index_of(is_promoted(kind) ? Kind::gold : kind)] ^= bit;
  }
}

void MateBoard::play(Play play) {
  const Color side = std::exchange(to_move_, opponent(to_move_));
  Hand& own = hands_[index_of(side)];
  key_ ^= key_change(side, play);
  if (play.is_drop()) {
    own = own.without(play.kind);
  } else {
    toggle(side, play.kind, play.from);
    kinds_[play.from] = Kind::none;
  }
  if (play.captured != Kind::none) {
    toggle(to_move_, play.captured, play.to);
    Hand& taker = play.gives_back ? hands_[index_of(defender)] : own;
    taker = taker.with(unpromoted(play.captured));
  }
  block_ = side == defender ? play.block : no_cell;
  toggle(side, play.kind_after, play.to);
  kinds_[play.to] = play.kind_after;
  if (play.kind == Kind::king) kings_[index_of(side)] = play.to;
}

void MateBoard::take_back(Play play) {
  const Color side = to_move_ = opponent(to_move_);
  Hand& own = hands_[index_of(side)];
  key_ ^= key_change(side, play);
  toggle(side, play.kind_after, play.to);
  kinds_[play.to] = play.captured;
  if (play.captured != Kind::none) {
    toggle(opponent(side), play.captured, play.to);
    Hand& taker = play.gives_back ? hands_[index_of(defender)] : own;
    taker = taker.without(unpromoted(play.captured));
  }
  block_ = side == attacker ? play.block : no_cell;
  if (play.is_drop()) {
    own = own.with(play.kind);
  } else {
    toggle(side, play.kind, play.from);
    kinds_[play.from] = play.kind;
  }
  if (play.kind == Kind::king) kings_[index_of(side)] = play.from;
}

Bitboard MateBoard::shields_of(Color kings_side) const {
  const Cell target = king(kings_side);
  Bitboard shields = 0;
  for (Bitboard sliders = target == no_cell ? 0 : sliders_aimed_at(target, opponent(kings_side)); sliders != 0;) {
    const Bitboard between = cells_between(take_first(sliders), target) & occupied();
    if (!has_several(between)) shields |= between;
  }
  return shields;
}

Bitboard MateBoard::attacked_cells() const {
  const Bitboard own = pieces(attacker);
  const Bitboard others = occupied() ^ bit_of(king(defender));
  // A pawn attacks the cell before its own.
  Bitboard attacked = (own & movers(Kind::pawn)) >> 1U;
  for (Bitboard rest = own & ~movers(Kind::pawn); rest != 0;) {
    const Cell cell = take_first(rest);
    attacked |= attacks_of(attacker, kinds_[cell], cell, others);
  }
  return attacked;
}

bool MateBoard::is_pawn_drop_mate(Cell to) const {
  const Color other = opponent(to_move_);
  const Cell target = king(other);
  const Bitboard blocked = occupied() | bit_of(to);
  for (Bitboard escapes = neighbours_of(target) & ~pieces(other); escapes != 0;) {
    if (attackers(take_first(escapes), to_move_, blocked ^ bit_of(target)) == 0) return false;
  }
  for (Bitboard takers = attackers(to, other, blocked) & ~bit_of(target); takers != 0;) {
    if (attackers(target, to_move_, blocked ^ bit_of(take_first(takers))) == 0) return false;
  }
  return true;
}

}  // namespace kifu::shogi::mate
