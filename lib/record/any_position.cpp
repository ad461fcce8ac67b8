#include "record/any_position.hpp"

#include "board/shogi/sfen.hpp"

namespace kifu {

go::Snapshot::Snapshot(const Board& board, std::optional<Color> to_move) : size_{board.size()}, to_move_{to_move} {
  stones_.reserve(static_cast<std::size_t>(size_.width) * static_cast<std::size_t>(size_.height));
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) stones_.push_back(board.at_or_edge(x, y));
  }
}

std::string go::Snapshot::rows() const {
  std::string text;
  int column = 0;
  for (const Stone stone : stones_) {
    if (column++ == size_.width) {
      text += '/';
      column = 1;
    }
    text += ".XO"[static_cast<std::size_t>(stone)];
  }
  return text;
}

std::string AnyPosition::text() const { return is_go() ? as_go().rows() : to_sfen(as_shogi()); }

std::optional<Color> AnyPosition::to_move() const {
  return visit([](const auto& position) { return std::optional<Color>{position.to_move()}; });
}

bool AnyPosition::operator==(const AnyPosition& other) const {
  if (value_.index() != other.value_.index()) return false;
  if (is_go()) return as_go() == other.as_go();
  return as_shogi().key() == other.as_shogi().key() && as_shogi().same_board(other.as_shogi());
}

}  // namespace kifu
