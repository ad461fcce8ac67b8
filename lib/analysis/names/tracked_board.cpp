#include "analysis/names/tracked_board.hpp"

namespace kifu::go {

void TrackedBoard::reset(Size size) {
  board_.reset(size);
  chains_.reset(size);
  lines_.clear();
}

/// To lose a stone can split a chain, so all of the chain comes off, and what remains of it is put back afterwards.
void TrackedBoard::lift(Point point) {
  const Stone stone = chains_.at(chains_.cell_of(point));
  if (stone == Stone::none) return lifted_.push_back(point);
  chains_.lift(chains_.cell_of(point),
               [&](Cell cell) { lines_.toggle(lifted_.emplace_back(chains_.point_of(cell)), color_of(stone)); });
}

void TrackedBoard::copy_from_board(Point point) {
  const Stone stone = board_.at(point);
  if (stone == chains_.at(chains_.cell_of(point))) return;
  chains_.put(stone, chains_.cell_of(point));
  lines_.toggle(point, color_of(stone));
}

void TrackedBoard::catch_up(const Board::Checkpoint& before) {
  lifted_.clear();
  board_.for_each_change(before, [this](Point point) { lift(point); });
  for (const Point point : lifted_) copy_from_board(point);
}

void TrackedBoard::rewind(const Mark& mark) {
  const Board::Checkpoint& checkpoint = mark.board;
  const auto toggle = [this](Cell cell, Stone stone) { lines_.toggle(chains_.point_of(cell), color_of(stone)); };
  if (chains_.undo_to(mark.chains, toggle)) return board_.rewind(checkpoint);
  lifted_.clear();
  board_.for_each_change(checkpoint, [this](Point point) { lift(point); });
  board_.rewind(checkpoint);
  for (const Point point : lifted_) copy_from_board(point);
}

}  // namespace kifu::go
