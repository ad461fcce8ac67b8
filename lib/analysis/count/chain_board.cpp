#include "analysis/count/chain_board.hpp"

#include <utility>

#include "record/go_game.hpp"

namespace kifu::go {

void ChainBoard::Chain::add(Cell liberty) {
  ++count;
  sum += static_cast<std::uint32_t>(liberty);
  sum_of_squares += liberty * liberty;
}

void ChainBoard::Chain::remove(Cell liberty) {
  --count;
  sum -= static_cast<std::uint32_t>(liberty);
  sum_of_squares -= liberty * liberty;
}

void ChainBoard::Chain::join(const Chain& other) {
  stones = static_cast<std::uint16_t>(stones + other.stones);
  count = static_cast<std::uint16_t>(count + other.count);
  sum += other.sum;
  sum_of_squares += other.sum_of_squares;
}

ChainBoard::ChainBoard(const Board& board)
    : size_{board.size()},
      stride_{static_cast<std::size_t>(size_.width) + 1},
      cells_(stride_ * static_cast<std::size_t>(size_.height + 2) + 1),
      chains_(cells_.size()) {
  for_each_point(whole_board(size_), [this](Point point) { cells_[cell_of(point)].stone = Stone::none; });
  for_each_point(whole_board(size_), [&](Point point) {
    if (board.at(point) != Stone::none) put(board.at(point), cell_of(point));
  });
}

Cells ChainBoard::liberties(Cell cell, std::size_t most) const {
  Cells found;
  Cell stone = cell;
  do {
    for (const Cell beside : neighbours(stone)) {
      if (is_vacant(beside)) found.add(beside);
    }
    stone = cells_[stone].next;
  } while (stone != cell && found.count <= most);
  return found;
}

bool ChainBoard::is_legal(Color color, Cell cell) const {
  if (cell == ko_ && color == ko_color_) return false;
  return std::ranges::any_of(neighbours(cell), [&](Cell beside) {
    return is_vacant(beside) || (has_stone(beside) && is_in_atari(beside) != (at(beside) == stone_of(color)));
  });
}

bool ChainBoard::is_self_atari(Color color, Cell cell) const {
  Chain joined;
  for (const Cell beside : neighbours(cell)) {
    if (is_vacant(beside)) joined.add(beside);
  }
  if (joined.count > 1) return false;
  Cells friends;
  for (const Cell beside : neighbours(cell)) {
    if (at(beside) == stone_of(opponent(color)) && is_in_atari(beside)) return false;
    if (at(beside) != stone_of(color)) continue;
    const std::size_t known = friends.count;
    friends.add(chain_of(beside));
    if (friends.count > known) joined.join(chains_[chain_of(beside)]);
    joined.remove(cell);
  }
  return joined.has_one_liberty();
}

bool ChainBoard::is_eye(Color color, Cell cell) const {
  for (const Cell beside : neighbours(cell)) {
    if (at(beside) != stone_of(color) && at(beside) != Stone::edge) return false;
  }
  int others = 0;
  bool is_at_edge = false;
  for (const Cell corner : diagonals(cell)) {
    others += at(corner) == stone_of(opponent(color)) ? 1 : 0;
    is_at_edge = is_at_edge || at(corner) == Stone::edge;
  }
  return others < (is_at_edge ? 1 : 2);
}

void ChainBoard::put(Stone stone, Cell cell) {
  const auto self = static_cast<std::uint16_t>(cell);
  cells_[cell] = {stone, self, self};
  chains_[cell] = {1};
  for (const Cell beside : neighbours(cell)) {
    if (is_vacant(beside)) chains_[cell].add(beside);
    if (has_stone(beside)) chains_[chain_of(beside)].remove(cell);
  }
  for (const Cell beside : neighbours(cell)) {
    if (at(beside) != stone || chain_of(beside) == chain_of(cell)) continue;
    Cell larger = chain_of(beside);
    Cell smaller = chain_of(cell);
    if (chains_[larger].stones < chains_[smaller].stones) std::swap(larger, smaller);
    chains_[larger].join(chains_[smaller]);
    for_each_stone(smaller, [&](Cell member) { cells_[member].chain = static_cast<std::uint16_t>(larger); });
    std::swap(cells_[larger].next, cells_[smaller].next);
  }
}

void ChainBoard::remove_chain(Cell cell, std::vector<Cell>* cleared) {
  const Stone captor = stone_of(opponent(color_of(at(cell))));
  for_each_stone(cell, [&](Cell stone) {
    cells_[stone].stone = Stone::none;
    if (cleared != nullptr) cleared->push_back(stone);
    for (const Cell beside : neighbours(stone)) {
      if (at(beside) == captor) chains_[chain_of(beside)].add(stone);
    }
  });
}

void ChainBoard::play(Color color, Cell cell, std::vector<Cell>* cleared) {
  put(stone_of(color), cell);
  int captured = 0;
  ko_ = no_cell;
  ko_color_ = opponent(color);
  for (const Cell beside : neighbours(cell)) {
    if (at(beside) != stone_of(opponent(color)) || chains_[chain_of(beside)].count > 0) continue;
    captured += chain_size(beside);
    remove_chain(ko_ = beside, cleared);
  }
  if (captured != 1 || chain_size(cell) != 1 || !is_in_atari(cell)) ko_ = no_cell;
}

}  // namespace kifu::go
