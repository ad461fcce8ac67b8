#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "base/bits.hpp"
#include "board/go/cells.hpp"
#include "board/go/point_grid.hpp"

namespace kifu::go {

/// A board for naming moves, for playouts and for reading. It keeps its chains, so it knows without a search which
/// stones are joined and which are in atari. A move is taken back by keeping a copy, or a mark.
class ChainBoard {
 public:
  ChainBoard() = default;
  explicit ChainBoard(const Board& board);
  /// Empties the board.
  void reset(Size size);

  Size size() const { return size_; }
  std::size_t cell_count() const { return places_.size(); }
  Cell cell_of(Point point) const { return (point.y + 1U) * stride_ + point.x + 1U; }
  Point point_of(Cell cell) const {
    return {static_cast<std::uint8_t>(cell % stride_ - 1), static_cast<std::uint8_t>(cell / stride_ - 1)};
  }
  /// In the order of `neighbour_offsets`.
  std::array<Cell, 4> neighbours(Cell cell) const { return {cell - stride_, cell - 1, cell + 1, cell + stride_}; }
  std::array<Cell, 4> diagonals(Cell cell) const {
    return {cell - stride_ - 1, cell - stride_ + 1, cell + stride_ - 1, cell + stride_ + 1};
  }
  /// The points for which `holds(Cell)`.
  template <typename Test>
  PointSet points_where(Test holds) const {
    return PointGrid{size_}.all().where([&](Point point) { return holds(cell_of(point)); });
  }

  Stone at(Cell cell) const { return places_[cell].stone; }
  bool is_vacant(Cell cell) const { return at(cell) == Stone::none; }
  bool has_stone(Cell cell) const { return at(cell) == Stone::black || at(cell) == Stone::white; }
  /// One stone that stands for the chain on a cell; `no_cell` where there is no stone.
  Cell chain_of(Cell cell) const { return places_[cell].chain; }

  // These take a cell that holds a stone.
  int chain_size(Cell stone) const { return places_[chain_of(stone)].size; }
  Contacts contacts_of(Cell stone) const { return contacts_[chain_of(stone)]; }
  /// Those that the chain would keep if a vacant cell were filled.
  Contacts contacts_besides(Cell stone, Cell filled) const {
    unsigned count = 0;
    for (const Cell beside : neighbours(filled)) count += bit(chain_of(beside) == chain_of(stone));
    Contacts left = contacts_of(stone);
    left -= Contacts{filled, count};
    return left;
  }
  bool is_in_atari(Cell stone) const { return contacts_of(stone).lacks_second_liberty(); }
  Cell last_liberty(Cell stone) const { return contacts_of(stone).only_liberty(); }
  /// It may stop once it has more than `most`.
  Cells liberties(Cell stone, std::size_t most) const;
  template <typename Visit>
  void for_each_stone(Cell stone, Visit visit) const {
    Cell member = stone;
    do {
      visit(member);
      member = places_[member].next;
    } while (member != stone);
  }

  /// For a vacant cell. All suicide is forbidden.
  bool is_legal(Color color, Cell cell) const {
    if (cell == ko_ && color == ko_color_) return false;
    return std::ranges::any_of(neighbours(cell), [&](Cell beside) {
      return is_vacant(beside) || (has_stone(beside) && is_in_atari(beside) != (at(beside) == stone_of(color)));
    });
  }
  /// Whether a stone there would capture nothing and leave its chain with one liberty.
  bool is_self_atari(Color color, Cell cell) const;
  /// Whether so many corners of the cell are `is_hostile(Cell)` that it can be no eye.
  template <typename Test>
  bool is_false_eye(Cell cell, Test is_hostile) const {
    int hostile = 0;
    bool is_at_edge = false;
    for (const Cell corner : diagonals(cell)) {
      hostile += is_hostile(corner) ? 1 : 0;
      is_at_edge = is_at_edge || at(corner) == Stone::edge;
    }
    return hostile >= (is_at_edge ? 1 : 2);
  }

  /// Plays a legal move, and appends the cells that it clears.
  void play(Color color, Cell cell, std::vector<Cell>* cleared = nullptr);
  void pass() { ko_ = no_cell; }

  /// On a vacant cell. It captures nothing.
  void put(Stone stone, Cell cell);
  /// Takes off a whole chain, and calls `visit(Cell)` for each of its stones.
  template <typename Visit>
  void lift(Cell stone, Visit visit) {
    for_each_stone(stone, [&](Cell member) {
      if (keeps_log_) note_with_neighbours(member);
      places_[member].stone = Stone::none;
      places_[member].chain = no_cell;
      for (const Cell beside : neighbours(member)) contacts_[chain_of(beside)] += Contacts{member};
      visit(member);
    });
  }

  /// From the first mark on, each change of stones is noted, so that taking it back costs no more than making it.
  std::size_t mark() {
    keeps_log_ = true;
    return forgotten_ + log_.size();
  }
  /// Calls `toggle(Cell, Stone)` for each stone that comes or goes. False, with nothing changed, if the log no longer
  /// reaches back to the mark.
  template <typename Toggle>
  bool undo_to(std::size_t mark, Toggle toggle) {
    if (mark < forgotten_) return false;
    for (; forgotten_ + log_.size() > mark; log_.pop_back()) {
      const auto [cell, place, contacts] = log_.back();
      if (place.stone != at(cell)) toggle(cell, place.stone == Stone::none ? at(cell) : place.stone);
      places_[cell] = place;
      contacts_[cell] = contacts;
    }
    return true;
  }

 private:
  struct Place {
    Stone stone;
    std::uint16_t chain;
    /// The stones of a chain form a ring.
    std::uint16_t next;
    /// Of the chain that this stone stands for.
    std::uint16_t size;
  };

  /// What a cell held before a change.
  struct Logged {
    Cell cell;
    Place place;
    Contacts contacts;
  };

  void note(Cell cell);
  void note_with_neighbours(Cell cell);
  void merge(Cell chain, Cell other);

  Size size_;
  std::uint32_t stride_ = 0;
  std::vector<Place> places_;
  /// By chain. What is added for `no_cell` is never read, which spares a branch.
  std::vector<Contacts> contacts_;
  Cell ko_ = no_cell;
  Color ko_color_ = Color::black;
  bool keeps_log_ = false;
  std::vector<Logged> log_;
  std::size_t forgotten_ = 0;
};

}  // namespace kifu::go
