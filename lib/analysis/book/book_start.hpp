#pragma once

#include <algorithm>
#include <vector>

#include "board/go/symmetry.hpp"
#include "board/shogi/handicap.hpp"
#include "record/game_kind.hpp"
#include "record/go_game.hpp"

namespace kifu {

/// One way to look at a Go board: turned, and perhaps with the colours swapped.
struct Frame {
  go::Symmetry symmetry{0};
  bool is_swapped = false;

  Color operator()(Color color) const { return is_swapped ? opponent(color) : color; }
  go::Move operator()(go::Move move, go::Size size) const {
    return {move.action, (*this)(move.color),
            move.action == go::Action::play ? symmetry(move.point, size) : go::Point{}};
  }
  Frame inverse() const { return {symmetry.inverse(), is_swapped}; }
};

/// The position at the root of a book.
struct BookStart {
  /// The points that a Go book is about: the board, or its top right corner up to the middle lines.
  go::Setup area() const {
    if (!is_corner) return whole_board(size);
    const int side = (size.width - 1) / 2;
    return {{static_cast<std::uint8_t>(size.width - side), 0},
            {static_cast<std::uint8_t>(size.width - 1), static_cast<std::uint8_t>(side - 1)}};
  }

  /// Those that keep the board's shape. For a corner, the colours may be swapped too.
  std::vector<Frame> frames() const {
    std::vector<Frame> all;
    for (int index = 0; index < go::Symmetry::count * (is_corner ? 2 : 1); ++index) {
      const go::Symmetry symmetry{index % go::Symmetry::count};
      if (symmetry(size) == size) all.push_back({symmetry, index >= go::Symmetry::count});
    }
    return all;
  }

  GameKind game = GameKind::shogi;
  shogi::Position position = shogi::even_start();

  go::Size size;
  bool is_corner = false;
  /// All inside the area.
  std::vector<go::Move> stones;
};

/// A smaller board has no corners of its own.
inline bool has_corners(go::Size size) { return size.width == size.height && size.width >= 9; }

}  // namespace kifu
