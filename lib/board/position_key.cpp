#include "board/position_key.hpp"

#include <algorithm>

#include "base/hash.hpp"

namespace kifu {

PositionKey::PositionKey(const go::Board& board, Color to_move, go::Symmetry symmetry) {
  const go::Size size = board.size();
  const auto number_of = [](int column, int row, std::size_t kind) {
    return mixed(static_cast<std::uint64_t>(column * 64 + row) * 8 + kind + 1);
  };
  value_ = number_of(symmetry(size).width, symmetry(size).height, 4 + index_of(to_move));
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const go::Point point{static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)};
      const go::Point image = symmetry(point, size);
      if (const go::Stone stone = board.at(point); stone != go::Stone::none)
        value_ ^= number_of(image.x, image.y, index_of(color_of(stone)));
    }
  }
}

PositionKey PositionKey::under_any_symmetry(const go::Board& board, Color to_move) {
  PositionKey least{board, to_move};
  for (int turn = 1; turn < go::Symmetry::count; ++turn) least = std::min(least, {board, to_move, go::Symmetry{turn}});
  return least;
}

}  // namespace kifu
