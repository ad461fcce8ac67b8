#pragma once

#include <string>
#include <vector>

#include "record/findings.hpp"
#include "render/style.hpp"

namespace kifu {

/// A character for each point of a Go board: at first `X`, `O` or `.`, and then whatever a figure writes over them.
class GoSigns {
 public:
  explicit GoSigns(const go::Snapshot& stones) : size_{stones.size()}, rows_{stones.rows()} {}
  /// For rows with signs of their own, joined by `/`.
  GoSigns(go::Size size, std::string rows) : size_{size}, rows_{std::move(rows)} {}

  go::Size size() const { return size_; }
  char& at(go::Point point) { return rows_.at(offset_of(point)); }
  char at(go::Point point) const { return rows_.at(offset_of(point)); }

 private:
  std::size_t offset_of(go::Point point) const { return point.y * static_cast<std::size_t>(size_.width + 1) + point.x; }

  go::Size size_;
  std::string rows_;
};

/// The finding's position as lines of text, with its marks in brackets. Of a large Go board, only the part around them.
std::vector<std::string> draw_board(const Finding& finding, Severity severity, const Style& style);

/// The same for any position.
std::vector<std::string> draw_position(const std::optional<AnyPosition>& position, const std::vector<Mark>& marks,
                                       Severity severity, const Style& style, bool has_handicap = false);
/// With no marks, the whole board.
std::vector<std::string> draw_go_board(const GoSigns& signs, const std::vector<Mark>& marks, Severity severity,
                                       const Style& style);
/// Only the part around some points, which are not marked.
std::vector<std::string> draw_go_part(const GoSigns& signs, const std::vector<Mark>& shown, const Style& style);

}  // namespace kifu
