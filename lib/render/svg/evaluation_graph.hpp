#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kifu {

/// How a game stood after each move. It has no size of its own, so that its text stays readable at any width.
struct EvaluationGraph {
  struct Mark {
    std::size_t moves_played = 0;
    std::string_view css_class;
    std::string_view sign;
    std::string title;
  };

  /// By the number of moves played: from -1 at the bottom to 1 at the top, or nothing for a gap.
  std::vector<std::optional<double>> heights;
  std::vector<Mark> marks;
  std::string title;
  std::string top_label;
  std::string bottom_label;

  std::string svg() const;
};

}  // namespace kifu
