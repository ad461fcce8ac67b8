#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace kifu::go {

/// A point of a `ChainBoard`, or of the edge around it.
using Cell = std::size_t;
inline constexpr Cell no_cell = 0;

/// A few cells, each once.
struct Cells {
  std::array<Cell, 16> items;
  std::size_t count = 0;

  const Cell* begin() const { return items.data(); }
  const Cell* end() const { return items.data() + count; }
  void add(Cell cell) {
    if (count < items.size() && std::ranges::find(*this, cell) == end()) items[count++] = cell;
  }
};

/// The liberties of a chain, each as often as it touches a stone, so that adding and subtracting keeps them up.
class Contacts {
 public:
  Contacts() = default;
  explicit Contacts(Cell liberty, unsigned times = 1)
      : sums_{(std::uint64_t{liberty} * liberty << 32U | liberty << 16U | 1U) * times} {}

  void operator+=(Contacts other) { sums_ += other.sums_; }
  void operator-=(Contacts other) { sums_ -= other.sums_; }

  bool empty() const { return sums_ == 0; }
  std::uint64_t count() const { return sums_ & 0xFFFFU; }
  /// Only equal numbers have a mean square that is the square of their mean.
  bool lacks_second_liberty() const { return count() <= 4 && count() * (sums_ >> 32U) == cell_sum() * cell_sum(); }
  Cell only_liberty() const { return static_cast<Cell>(cell_sum() / count()); }

 private:
  std::uint64_t cell_sum() const { return sums_ >> 16U & 0xFFFFU; }

  /// Three fields: the number of contacts, the sum of their cells and the sum of the cells' squares. The upper two can
  /// overflow, but only while there are more than four contacts.
  std::uint64_t sums_ = 0;
};

}  // namespace kifu::go
