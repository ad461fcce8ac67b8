#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "base/language.hpp"
#include "board/shogi/position.hpp"

namespace kifu::shogi {

/// As if that side were black.
constexpr Square seen_by(Color side, Square square) {
  return side == Color::black ? square : Square::at(10 - square.file(), 10 - square.rank());
}

/// A named arrangement of one side's pieces.
class Formation {
 public:
  /// The rows end with the side's back rank, and each runs from file 9 to 1 as black sees it. `・` may hold anything,
  /// and of several kings any one will do.
  Formation(Words name, std::vector<std::string_view> rows);

  const Words& name() const { return name_; }
  std::span<const std::string_view> rows() const { return rows_; }
  /// Whether it stands in the position, and the piece that has just come to that square is part of it.
  bool is_completed(const Position& position, Color side, Square arrival) const {
    return drawn_[place_of(seen_by(side, arrival))] == position.at(arrival).kind() && stands_in(position, side);
  }

 private:
  struct Placed {
    Square square;
    Kind kind;
  };

  static std::size_t place_of(Square square) {
    return static_cast<std::size_t>(square.file() * 9 + square.rank() - 10);
  }
  bool stands_in(const Position& position, Color side) const;

  Words name_;
  std::vector<std::string_view> rows_;
  std::vector<Placed> pieces_;
  std::vector<Placed> kings_;
  /// The same pieces by `place_of`, which rules out most moves at once.
  std::array<Kind, 81> drawn_{};
};

}  // namespace kifu::shogi
