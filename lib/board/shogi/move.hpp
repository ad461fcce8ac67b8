#pragma once

#include <cstdint>
#include <optional>

#include "board/shogi/piece.hpp"
#include "board/shogi/square.hpp"

namespace kifu::shogi {

/// A move with nothing left to infer. It need not be legal.
struct Move {
  /// No square for a drop.
  Square from;
  Square to;
  /// The piece before the move.
  Kind kind = Kind::none;
  bool promotes = false;

  constexpr bool is_pass() const { return to == Square::of_pass(); }
  constexpr bool is_drop() const { return !from; }
  constexpr Kind kind_after() const { return promotes ? promoted(kind) : kind; }
  constexpr bool operator==(const Move&) const = default;
};

enum class Promotion : std::uint8_t {
  unstated,
  promotes,
  declines,
  /// CSA names the piece after the move, so only the board tells whether it promoted.
  implied_by_piece,
};

/// 左, 直 and 右: where the piece comes from, as the mover sees it.
enum class Flank : std::uint8_t { unstated, left, straight, right };

/// 上, 寄 and 引.
enum class Motion : std::uint8_t { unstated, forward, sideways, backward };

/// A move as its notation gave it. What it leaves out is `none`, `unstated` or no square.
struct WrittenMove {
  Square from;
  Square to;
  Kind kind = Kind::none;
  Promotion promotion = Promotion::unstated;
  Flank flank = Flank::unstated;
  Motion motion = Motion::unstated;
  bool is_drop = false;
  std::optional<Color> side;
  /// 同: the destination is that of the move before, whatever that is.
  bool is_same_square = false;

  static constexpr WrittenMove pass(std::optional<Color> by = {}) {
    return {.to = Square::of_pass(), .is_drop = true, .side = by};
  }
  constexpr bool is_pass() const { return to == Square::of_pass(); }
  bool operator==(const WrittenMove&) const = default;
};

constexpr WrittenMove as_written(Move move) {
  return {.from = move.from,
          .to = move.to,
          .kind = move.kind,
          .promotion = move.promotes ? Promotion::promotes : Promotion::unstated,
          .is_drop = move.is_drop()};
}

}  // namespace kifu::shogi
