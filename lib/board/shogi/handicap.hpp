#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "board/shogi/position.hpp"

namespace kifu::shogi {

struct Handicap {
  /// As KIF writes it.
  std::string_view name;
  /// As JKF writes it; empty if it has no name there.
  std::string_view preset;
  /// The squares that white leaves empty, as pairs of digits.
  std::string_view removed;
  /// Where those pieces go. With `three_pawns`, white keeps three of the pawns in hand.
  enum class Pieces : std::uint8_t { in_box, in_blacks_hand, three_pawns } pieces = Pieces::in_box;
};

std::span<const Handicap> handicaps();

const Position& even_start();
/// The start with white to move and the missing pieces in the box.
Position start_of(const Handicap& handicap);

/// Null for any other name, 平手 included. `飛落`, `2枚落ち` and the like are understood.
const Handicap* handicap_named(std::string_view name);
/// The handicap that starts from this board, hands and turn, if any.
const Handicap* handicap_of(const Position& position);

}  // namespace kifu::shogi
