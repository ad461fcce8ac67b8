#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/color.hpp"
#include "board/go/point.hpp"

namespace kifu::go {

enum class Suicide : std::uint8_t { forbidden, of_several_stones, allowed };

enum class Stone : std::uint8_t { none, black, white, edge };

constexpr Stone stone_of(Color color) { return static_cast<Stone>(index_of(color) + 1); }
/// For a black or a white stone.
constexpr Color color_of(Stone stone) { return static_cast<Color>(static_cast<int>(stone) - 1); }

enum class Fault : std::uint8_t { none, off_board, occupied, ko, suicide };

/// The liberties of a chain, as far as they were counted.
struct Liberties {
  int count = 0;
  /// Only the first two, as far as there are any, can be relied on.
  std::array<Point, 4> points{};
};

/// Stones and the ko ban. It keeps no chains: a search for one liberty ends within a step or two for nearly every move,
/// which is cheaper than merging chains, and leaves little to take back for a variation.
class Board {
 public:
  /// A moment to come back to.
  struct Checkpoint {
    std::size_t changes;
    int ko_cell;
    Color ko_color;
  };

  explicit Board(Size size = {}) { reset(size); }
  /// Empties the board.
  void reset(Size size);

  Size size() const { return size_; }
  Stone at(Point point) const { return at_cell(cell_of(point)); }

  Stone at_or_edge(int x, int y) const {
    const bool is_on_board = static_cast<unsigned>(x) < static_cast<unsigned>(size_.width) &&
                             static_cast<unsigned>(y) < static_cast<unsigned>(size_.height);
    return is_on_board ? at_cell((y + 1) * stride_ + x + 1) : Stone::edge;
  }
  /// The liberties that a stone has by itself, which spares most counts a search of its chain.
  int own_liberties(Point point) const { return vacant_beside(cell_of(point)); }

  /// For a stone that has just run out of atari without capturing, the liberties of its chain, up to 3. Nothing if it
  /// has more friends beside it than the one that it ran from.
  std::optional<Liberties> liberties_after_run(Point point) const;

  /// Plays a move if it is legal, and otherwise changes nothing.
  Fault play(Color color, Point point, Suicide suicide);
  void pass() { ko_cell_ = 0; }
  /// Where that colour may not play now, since it would retake a ko.
  std::optional<Point> ko_for(Color color) const {
    return ko_cell_ != 0 && ko_color_ == color ? std::optional{point_of(ko_cell_)} : std::nullopt;
  }
  void ban_ko(Color color, Point point) {
    ko_cell_ = cell_of(point);
    ko_color_ = color;
  }
  /// Setup: overwrites the point and captures nothing.
  void set(Point point, Stone stone);

  Checkpoint checkpoint() const { return {changes_.size(), ko_cell_, ko_color_}; }
  void rewind(const Checkpoint& checkpoint);

  /// How many stones the one move since the checkpoint took off the board.
  int captured_since(const Checkpoint& before) const { return static_cast<int>(changes_.size() - before.changes) - 1; }

  /// What the one move since the checkpoint changes in a key that is the XOR of a number for each stone.
  std::uint64_t key_of_move_since(const Checkpoint& before) const;
  /// A stone without a liberty, on or beside a point that has been set since the checkpoint.
  std::optional<Point> stone_without_liberty_since(const Checkpoint& before);
  /// Calls `visit(Point)` for each point that has changed since the checkpoint.
  template <typename Visit>
  void for_each_change(const Checkpoint& before, Visit visit) const {
    for (std::size_t index = before.changes; index < changes_.size(); ++index) visit(point_of(changes_[index].cell));
  }

  /// Those of the chain on a point, counted up to `most`, which is at most 4.
  Liberties liberties(Point point, int most);
  /// Whether the chain on a point could capture a neighbour at once.
  bool touches_chain_in_atari(Point point);

  /// The stones that a stone of that colour on the point is, or would be, connected with, the point included.
  std::vector<Point> chain_through(Point point, Color color) const;
  /// The stone that has just taken a ko on this point.
  Point ko_stone(Point point) const;

  /// Rows from the top joined by `/`, with `X`, `O` and `.`.
  std::string rows() const;

  /// Checks the edge, the ko ban and the log of changes against the stones. It says nothing about the rules.
  bool is_consistent() const;

 private:
  static constexpr std::size_t most_cells = std::size_t{largest_side + 2} * (largest_side + 2);

  struct Change {
    std::uint16_t cell;
    Stone before;
  };

  int cell_of(Point point) const { return (point.y + 1) * stride_ + point.x + 1; }
  Point point_of(int cell) const;
  Stone at_cell(int cell) const { return cells_[static_cast<std::size_t>(cell)]; }
  std::array<int, 4> neighbours(int cell) const { return {cell - 1, cell + 1, cell - stride_, cell + stride_}; }
  int vacant_beside(int cell) const {
    int count = 0;
    for (const int neighbour : neighbours(cell)) count += at_cell(neighbour) == Stone::none ? 1 : 0;
    return count;
  }
  bool touches(int cell, Stone stone) const;
  void change(int cell, Stone stone);
  [[gnu::noinline]] Fault capture_or_refuse(int cell, Color color, Suicide suicide);
  std::size_t remove_if_dead(int cell);
  template <typename Visit>
  std::size_t search_chain(int cell, Visit is_enough);

  Size size_;
  int stride_ = 0;
  int ko_cell_ = 0;  // where `ko_color_` may not play now; 0 for nowhere
  Color ko_color_ = Color::black;
  std::array<Stone, most_cells> cells_{};
  std::vector<Change> changes_;
  // Scratch space of the search.
  std::array<std::uint16_t, most_cells> chain_{};
  std::array<bool, most_cells> in_chain_{};
  /// The number of the last count of liberties that came by.
  std::array<std::uint16_t, most_cells> seen_in_{};
  std::uint16_t search_ = 0;
  std::vector<int> suspects_;
};

inline bool Board::touches(int cell, Stone stone) const {
  return at_cell(cell - 1) == stone || at_cell(cell + 1) == stone || at_cell(cell - stride_) == stone ||
         at_cell(cell + stride_) == stone;
}

inline void Board::change(int cell, Stone stone) {
  changes_.push_back({static_cast<std::uint16_t>(cell), at_cell(cell)});
  cells_[static_cast<std::size_t>(cell)] = stone;
}

inline Fault Board::play(Color color, Point point, Suicide suicide) {
  if (!size_.contains(point)) return Fault::off_board;
  const int cell = cell_of(point);
  if (at_cell(cell) != Stone::none) return Fault::occupied;
  const Stone enemy = stone_of(opponent(color));
  change(cell, stone_of(color));
  // Most moves have a liberty of their own, and so has each stone that they touch.
  const auto is_pressed = [&](int neighbour) {
    return at_cell(neighbour) == enemy && !touches(neighbour, Stone::none);
  };
  if (is_pressed(cell - 1) || is_pressed(cell + 1) || is_pressed(cell - stride_) || is_pressed(cell + stride_) ||
      !touches(cell, Stone::none)) {
    return capture_or_refuse(cell, color, suicide);
  }
  ko_cell_ = 0;
  return Fault::none;
}

}  // namespace kifu::go
