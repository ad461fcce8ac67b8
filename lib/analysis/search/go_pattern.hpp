#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "board/go/board.hpp"
#include "board/go/symmetry.hpp"

namespace kifu::go {

/// A rectangle of signs: `X`, `O` and `.`; `x` and `o` for that colour or empty; `?` for any point; `#` for beyond the
/// edge. Each function that makes one throws `std::invalid_argument` with the place of the fault.
struct SearchPattern {
  /// Rows between `/` or line ends. Blanks mean nothing.
  static SearchPattern parse(std::string_view text);
  /// A whole position, from rows of `X`, `O` and `.`.
  static SearchPattern of_position(std::string_view rows);
  /// The rectangle `aa:ii` or `A19:J11` of a whole position, with the edges that it touches.
  SearchPattern region(std::string_view corners) const;

  int width() const { return static_cast<int>(rows[0].size()); }
  int height() const { return static_cast<int>(rows.size()); }
  char at(Offset cell) const { return rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)]; }
  bool has(Offset cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width() && cell.y < height(); }

  std::vector<std::string> rows;
  /// The point that the first cell stands for when continuations are named.
  Offset origin;
  /// Of the position that it was taken from.
  std::optional<Size> board;
  bool is_whole_position = false;
};

inline constexpr std::size_t longest_query = 65'536;

}  // namespace kifu::go
