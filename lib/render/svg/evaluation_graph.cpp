#include "render/svg/evaluation_graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "render/markup.hpp"

namespace kifu {
namespace {

double per_cent_from_top(double height) { return 50 - 50 * std::clamp(height, -1.0, 1.0); }

/// A round number of moves that leaves room for the labels on a phone.
std::size_t moves_between_ticks(std::size_t moves) {
  constexpr std::size_t most_ticks = 6;
  for (std::size_t power = 1;; power *= 10) {
    for (const std::size_t factor : {1U, 2U, 5U}) {
      if (moves <= power * factor * most_ticks) return power * factor;
    }
  }
}

/// Each stretch without a gap is a line of its own, and a lone value is a dot.
std::string curve_paths(std::span<const std::optional<double>> heights) {
  std::string area;
  std::string curve;
  std::string dots;
  for (std::size_t at = 0; at < heights.size(); ++at) {
    if (!heights[at]) continue;
    const bool is_first = at == 0 || !heights[at - 1];
    const bool is_last = at + 1 == heights.size() || !heights[at + 1];
    const std::string point = fmt::format("{} {:.1f}", at, per_cent_from_top(*heights[at]));
    if (is_first && is_last) {
      dots += fmt::format("M{}h0", point);
      continue;
    }
    curve += fmt::format("{}{}", is_first ? 'M' : 'L', point);
    if (is_first) area += fmt::format("M{} 50", at);
    area += fmt::format("L{}{}", point, is_last ? "V50Z" : "");
  }
  return fmt::format(R"(<path class="area" d="{}"/><path class="curve" d="{}"/><path class="dots" d="{}"/>)", area,
                     curve, dots);
}

}  // namespace

std::string EvaluationGraph::svg() const {
  const std::size_t moves = std::max<std::size_t>(heights.size(), 2) - 1;
  const auto per_cent_from_left = [moves](std::size_t move) {
    return 100.0 * static_cast<double>(move) / static_cast<double>(moves);
  };
  std::string text = fmt::format(R"(<svg role="img" aria-label="{}"><rect class="plot" width="100%" height="100%"/>)"
                                 R"(<line class="even" x2="100%" y1="50%" y2="50%"/>)",
                                 xml_text(title));
  for (std::size_t move = 0; move <= moves; move += moves_between_ticks(moves))
    text += fmt::format(R"(<line x1="{0:.2f}%" x2="{0:.2f}%" y2="100%"/>)"
                        R"(<text class="tick" x="{0:.2f}%" y="100%" dy="18">{1}</text>)",
                        per_cent_from_left(move), move);
  text += fmt::format(R"(<svg viewBox="0 0 {} 100" preserveAspectRatio="none">{}</svg>)"
                      R"(<text x="4" y="14">{}</text><text x="4" y="100%" dy="-5">{}</text>)",
                      moves, curve_paths(heights), xml_text(top_label), xml_text(bottom_label));
  for (const Mark& mark : marks)
    text += fmt::format(R"(<text class="slip {}" data-move="{}" x="{:.2f}%" y="{:.1f}%">{}<title>{}</title></text>)",
                        mark.css_class, mark.moves_played, per_cent_from_left(mark.moves_played),
                        per_cent_from_top(heights.at(mark.moves_played).value_or(0)), mark.sign, xml_text(mark.title));
  return text + R"(<line class="cursor" y2="100%"/></svg>)";
}

}  // namespace kifu
