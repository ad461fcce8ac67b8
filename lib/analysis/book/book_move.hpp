#pragma once

#include <compare>
#include <cstdint>

#include "board/shogi/position.hpp"
#include "record/go_game.hpp"

namespace kifu {

/// A move of either game in two bytes, since a book keeps the first moves of every game. Go moves compare as their
/// colours and then their SGF points do.
class BookMove {
 public:
  BookMove() = default;

  explicit BookMove(go::Move move)
      : BookMove{move.color, move.action == go::Action::pass ? pass_bit : unsigned{move.point.x} << 6U | move.point.y} {
  }

  /// A drop comes from a tenth file, whose ranks are the kinds of piece.
  BookMove(shogi::Move move, Color side)
      : BookMove{side, (move.promotes ? promotion_bit : 0U) |
                           (move.is_drop() ? 81 + static_cast<unsigned>(move.kind) : number_of(move.from)) << 7U |
                           number_of(move.to)} {}

  Color color() const { return static_cast<Color>(code_ >> 15U); }
  unsigned code() const { return code_; }

  go::Move as_go() const {
    if ((code_ & pass_bit) != 0) return {go::Action::pass, color(), {}};
    return {go::Action::play,
            color(),
            {static_cast<std::uint8_t>(code_ >> 6U & 63U), static_cast<std::uint8_t>(code_ & 63U)}};
  }

  shogi::Move as_shogi(const shogi::Position& before) const {
    const unsigned origin = code_ >> 7U & 127U;
    const shogi::Square to = square_of(code_ & 127U);
    if (origin > 81) return {{}, to, static_cast<shogi::Kind>(origin - 81)};
    return {square_of(origin), to, before.at(square_of(origin)).kind(), (code_ & promotion_bit) != 0};
  }

  bool operator==(const BookMove&) const = default;
  std::strong_ordering operator<=>(const BookMove&) const = default;

 private:
  static constexpr unsigned pass_bit = 1U << 12U;
  static constexpr unsigned promotion_bit = 1U << 14U;

  BookMove(Color side, unsigned rest) : code_{static_cast<std::uint16_t>(index_of(side) << 15U | rest)} {}

  static unsigned number_of(shogi::Square square) {
    return static_cast<unsigned>(square.file() * 9 + square.rank() - 10);
  }
  static shogi::Square square_of(unsigned number) {
    return shogi::Square::at(static_cast<int>(number / 9) + 1, static_cast<int>(number % 9) + 1);
  }

  std::uint16_t code_ = 0;
};

}  // namespace kifu
