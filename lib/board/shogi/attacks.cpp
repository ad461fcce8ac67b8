#include "board/shogi/attacks.hpp"

namespace kifu::shogi {

bool is_attacked(const Position& position, Square target, Color side, Move move) {
#pragma GCC unroll 8
  for (std::size_t ray = 0; ray < geometry::ray_count; ++ray) {
    if (attacked_along(position, target, geometry::directions[ray].step(), side, move)) return true;
  }
  const int behind = target.cell() + (side == Color::black ? 2 : -2);
  const auto has_knight = [&](int cell) {
    return position.at_cell(cell) == Piece{side, Kind::knight} && cell != move.to.cell();
  };
  return has_knight(behind - file_stride) || has_knight(behind + file_stride);
}

std::vector<Square> attackers(const Position& position, Square target, Color side) {
  std::vector<Square> squares;
  for (const Square from : all_squares) {
    if (position.at(from).belongs_to(side) && reaches(position, from, target)) squares.push_back(from);
  }
  return squares;
}

bool in_check(const Position& position, Color side) {
  return position.king(side) && is_attacked(position, position.king(side), opponent(side), {});
}

}  // namespace kifu::shogi
