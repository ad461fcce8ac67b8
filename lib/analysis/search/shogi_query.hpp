#pragma once

#include <algorithm>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "board/shogi/position.hpp"

namespace kifu::shogi {

/// A whole position, or a few pieces with the rest free. Each function that makes one throws `std::invalid_argument`
/// with the place of the fault.
struct PositionQuery {
  static PositionQuery of_sfen(std::string_view text);
  /// `▲２八玉 △２二玉` or `K2h k2b`.
  static PositionQuery of_pieces(std::string_view text);

  /// The board turned round, with the sides exchanged.
  PositionQuery swapped() const;

  bool matches(const Position& other) const {
    if (squares.empty()) return other.key() == position.key() && other.same_board(position);
    return std::ranges::all_of(squares, [&](Square square) { return other.at(square) == position.at(square); });
  }

  Position position;
  /// Those of the pieces; none for a whole position.
  std::vector<Square> squares;
};

constexpr Square turned(Square square) {
  return square && square != Square::of_pass() ? Square::at(10 - square.file(), 10 - square.rank()) : square;
}

}  // namespace kifu::shogi
