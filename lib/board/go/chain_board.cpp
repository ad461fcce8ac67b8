#include "board/go/chain_board.hpp"

#include <utility>

namespace kifu::go {

ChainBoard::ChainBoard(const Board& board) {
  reset(board.size());
  PointGrid{size_}.all().for_each([&](Point point) {
    if (board.at(point) != Stone::none) put(board.at(point), cell_of(point));
  });
}

void ChainBoard::reset(Size size) {
  size_ = size;
  stride_ = static_cast<std::uint32_t>(size.width) + 1;
  ko_ = no_cell;
  keeps_log_ = false;
  log_.clear();
  places_.assign(stride_ * static_cast<std::size_t>(size.height + 2) + 1, Place{});
  contacts_.resize(places_.size());
  // One column of edge serves both sides.
  for (Cell cell = 0; cell < places_.size(); cell += stride_) places_[cell].stone = Stone::edge;
  for (Cell cell = 0; cell < stride_; ++cell)
    places_[cell].stone = places_[places_.size() - 1 - cell].stone = Stone::edge;
}

Cells ChainBoard::liberties(Cell stone, std::size_t most) const {
  Cells found;
  Cell member = stone;
  do {
    for (const Cell beside : neighbours(member)) {
      if (is_vacant(beside)) found.add(beside);
    }
    member = places_[member].next;
  } while (member != stone && found.count <= most);
  return found;
}

bool ChainBoard::is_self_atari(Color color, Cell cell) const {
  Contacts joined;
  for (const Cell beside : neighbours(cell)) {
    if (is_vacant(beside)) joined += Contacts{beside};
  }
  if (joined.count() > 1) return false;
  Cells friends;
  for (const Cell beside : neighbours(cell)) {
    if (at(beside) == stone_of(opponent(color)) && is_in_atari(beside)) return false;
    if (at(beside) != stone_of(color)) continue;
    const std::size_t known = friends.count;
    friends.add(chain_of(beside));
    if (friends.count > known) joined += contacts_of(beside);
    joined -= Contacts{cell};
  }
  return joined.lacks_second_liberty();
}

void ChainBoard::play(Color color, Cell cell, std::vector<Cell>* cleared) {
  put(stone_of(color), cell);
  int captured = 0;
  ko_color_ = opponent(color);
  for (const Cell beside : neighbours(cell)) {
    if (at(beside) != stone_of(opponent(color)) || !contacts_of(beside).empty()) continue;
    captured += chain_size(beside);
    ko_ = beside;
    lift(beside, [cleared](Cell stone) {
      if (cleared != nullptr) cleared->push_back(stone);
    });
  }
  if (captured != 1 || chain_size(cell) != 1 || !is_in_atari(cell)) ko_ = no_cell;
}

/// With no branch for each neighbour, unless the stone joins several chains.
void ChainBoard::put(Stone stone, Cell cell) {
  if (keeps_log_) note_with_neighbours(cell);
  const std::array<Cell, 4> sides = neighbours(cell);
  Contacts own;
  std::array<Cell, 4> friends{};
  Cell chain = cell;
  // Backwards, so that the stone joins the first of its friends.
  for (std::size_t side = sides.size(); side-- > 0;) {
    const Cell beside = sides[side];
    own += Contacts{beside, bit(is_vacant(beside))};
    contacts_[chain_of(beside)] -= Contacts{cell};
    friends[side] = chain_of(beside) * bit(at(beside) == stone);
    chain = friends[side] != no_cell ? friends[side] : chain;
  }

  places_[cell] = {stone, static_cast<std::uint16_t>(chain), static_cast<std::uint16_t>(cell), 0};
  contacts_[cell] = {};
  std::swap(places_[cell].next, places_[chain].next);
  ++places_[chain].size;
  contacts_[chain] += own;

  Cell others = no_cell;
  for (const Cell other : friends) others |= other * bit(other != chain);
  if (others == no_cell) return;
  for (const Cell other : friends) {
    if (other != no_cell && chain_of(other) != chain_of(cell)) merge(chain_of(cell), chain_of(other));
  }
}

void ChainBoard::merge(Cell chain, Cell other) {
  const auto [small, large] =
      places_[other].size < places_[chain].size ? std::pair{other, chain} : std::pair{chain, other};
  for_each_stone(small, [this, head = static_cast<std::uint16_t>(large)](Cell member) {
    if (keeps_log_) note(member);
    places_[member].chain = head;
  });
  std::swap(places_[small].next, places_[large].next);
  places_[large].size = static_cast<std::uint16_t>(places_[large].size + places_[small].size);
  contacts_[large] += contacts_[small];
}

void ChainBoard::note(Cell cell) {
  // Setup can lay a huge chain again at every node, so the log must not grow without end.
  constexpr std::size_t longest_log = std::size_t{1} << 20;
  if (log_.size() == longest_log) {
    forgotten_ += longest_log + 1;
    log_.clear();
  }
  log_.push_back({cell, places_[cell], contacts_[cell]});
}

void ChainBoard::note_with_neighbours(Cell cell) {
  note(cell);
  for (const Cell beside : neighbours(cell)) note(chain_of(beside));
}

}  // namespace kifu::go
