#pragma once

#include <cstdint>

#include "base/language.hpp"
#include "board/go/symmetry.hpp"
#include "record/replay.hpp"

/// A move in two bytes, the same in every format.
namespace kifu {

/// In Go: the point and the colour. In shogi: the destination, the origin or dropped piece, and the promotion. From an
/// illegal move on, the last two are known only as far as the notation gives them.
using MoveCode = std::uint16_t;

namespace move_code {

inline constexpr MoveCode destination_bits = 0x7F;
inline constexpr MoveCode origin_bits = 0x7F << 7;
inline constexpr MoveCode promotion_bits = 3 << 14;

constexpr MoveCode of(go::Point point, unsigned mark) {
  return static_cast<MoveCode>(mark << 12U | unsigned{point.x} << 6U | point.y);
}
constexpr go::Point point_of(MoveCode code) {
  return {static_cast<std::uint8_t>(code >> 6U & 63U), static_cast<std::uint8_t>(code & 63U)};
}
/// A pass is a stone on a point that no board has.
constexpr MoveCode of(go::Move move) {
  return of(move.action == go::Action::play ? move.point : go::Point{63, 63}, static_cast<unsigned>(move.color));
}
/// `played` has no destination if the move could not be played.
MoveCode of(const shogi::WrittenMove& written, shogi::Move played);
/// For a node that has a move.
MoveCode of(const Replay& game, NodeId node);

constexpr MoveCode turned(MoveCode code, go::Symmetry symmetry, go::Size size) {
  const go::Point point = point_of(code);
  return size.contains(point) ? of(symmetry(point, size), code >> 12U) : code;
}

/// Whether they may be one move.
constexpr bool agree(GameKind game, MoveCode one, MoveCode other) {
  if (one == other || game == GameKind::go) return one == other;
  const auto fits = [=](MoveCode bits) {
    return (one & bits) == 0 || (other & bits) == 0 || ((one ^ other) & bits) == 0;
  };
  return ((one ^ other) & destination_bits) == 0 && fits(origin_bits) && fits(promotion_bits);
}

/// The piece that makes the move of a shogi node, as far as that is known.
shogi::Kind piece_of(const Replay& game, NodeId node);

/// `R14` or `７六歩(77)`
Phrase spelled(GameKind game, go::Size size, MoveCode code, shogi::Kind piece);

}  // namespace move_code
}  // namespace kifu
