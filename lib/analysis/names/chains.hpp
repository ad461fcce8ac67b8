#pragma once

#include <array>
#include <cstdint>
#include <tuple>
#include <vector>

#include "board/go/board.hpp"

namespace kifu::go {

/// What a stone on a vacant point would do to the chains beside it.
struct Pressure {
  bool captures = false;

  /// One bit for each of `neighbour_offsets` at which an enemy chain is left with one liberty.
  unsigned ataris = 0;
};

/// Which stones are joined, and which chains are short of liberties, without a search. It knows no rules.
class Chains {
 public:
  void reset(Size size);

  Stone at(Point point) const { return stones_[cell_of(point)]; }
  /// On a vacant point.
  void put(Point point, Stone stone);
  /// Takes off the whole chain on a point, and adds its points to the list.
  void lift(Point point, std::vector<Point>& lifted);

  /// From the first mark on, each change is noted, so that taking it back costs no more than it did to make.
  std::size_t mark() {
    keeps_log_ = true;
    return forgotten_ + log_.size();
  }
  /// Calls `toggle(Point, Stone)` for each stone that comes or goes. False, with nothing changed, if the log no longer
  /// reaches back to the mark.
  template <typename Toggle>
  bool undo_to(std::size_t mark, Toggle toggle) {
    if (mark < forgotten_) return false;
    for (; forgotten_ + log_.size() > mark; log_.pop_back()) {
      const auto [contacts, cell, head, next, size, stone] = log_.back();
      if (stone != stones_[cell]) toggle(point_of(cell), stone == Stone::none ? stones_[cell] : stone);
      std::tie(contacts_[cell], heads_[cell], next_[cell], sizes_[cell], stones_[cell]) =
          std::tie(contacts, head, next, size, stone);
    }
    return true;
  }

  Pressure pressure_of(Point point, Color color) const;

  // These take points that hold stones.
  bool are_joined(Point one, Point other) const { return heads_[cell_of(one)] == heads_[cell_of(other)]; }
  bool is_single(Point stone) const { return next_[cell_of(stone)] == cell_of(stone); }
  /// The one liberty that the chain has besides the point `filled`.
  Point last_liberty(Point stone, Point filled) const;
  /// Whether a stone on that liberty would join the chain to another.
  bool joins_another(Point stone, Point liberty) const;
  /// Whether the chain has no liberty but these two vacant points.
  bool has_only(Point stone, Point liberty, Point other_liberty) const;

 private:
  static constexpr std::size_t stride = 64;
  template <typename Value>
  using ByCell = std::array<Value, stride*(largest_side + 2)>;
  /// The sum of a weight for each contact of a stone with a vacant point, which can be kept up by adding and
  /// subtracting.
  using Contacts = std::uint64_t;

  static std::size_t cell_of(Point point) { return (point.y + 1U) * stride + point.x + 1U; }
  static Point point_of(std::size_t cell) {
    return {static_cast<std::uint8_t>(cell % stride - 1), static_cast<std::uint8_t>(cell / stride - 1)};
  }
  static std::array<std::size_t, 4> neighbours(std::size_t cell) {
    return {cell - stride, cell - 1, cell + 1, cell + stride};
  }
  Contacts contacts_at(std::size_t head, std::size_t liberty) const;
  void note(std::size_t cell);
  void note_with_neighbours(std::size_t cell);
  void merge(std::size_t head, std::size_t other_head);

  ByCell<Stone> stones_{};
  /// The stone that stands for the chain; 0 where there is no stone.
  ByCell<std::uint16_t> heads_{};
  /// The stones of a chain form a ring.
  ByCell<std::uint16_t> next_{};
  // By head.
  ByCell<std::uint16_t> sizes_{};
  ByCell<Contacts> contacts_{};

  /// What a cell held before a change.
  struct Logged {
    Contacts contacts;
    std::uint16_t cell, head, next, size;
    Stone stone;
  };
  bool keeps_log_ = false;
  std::vector<Logged> log_;
  std::size_t forgotten_ = 0;
};

}  // namespace kifu::go
