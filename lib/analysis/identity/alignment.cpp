#include "analysis/identity/alignment.hpp"

namespace kifu {

std::vector<MoveCode> turned_codes(std::vector<MoveCode> codes, go::Symmetry symmetry, const GameTrace& trace) {
  if (trace.facts.game == GameKind::go) {
    for (MoveCode& code : codes) code = move_code::turned(code, symmetry, trace.facts.size);
  }
  return codes;
}

bool starts_alike(const GameTrace& original, const GameTrace& copy, go::Symmetry symmetry) {
  if (original.facts.start != copy.facts.start || original.facts.size != symmetry(copy.facts.size)) return false;
  std::vector<MoveCode> setup = turned_codes(copy.setup, symmetry, copy);
  std::ranges::sort(setup);
  return setup == original.setup;
}

/// Ukkonen's edit distance: for each number of edits, how far each diagonal reaches. It ends with either line.
std::optional<Alignment> align(const Pairing& lines, int most) {
  const auto first_size = std::ssize(lines.first.moves);
  const auto second_size = std::ssize(lines.second.moves);
  constexpr std::ptrdiff_t unreached = -2;
  // By diagonal, which is the place in the first line less that in the second: the place in the second.
  std::vector<std::ptrdiff_t> reach(2 * static_cast<std::size_t>(most) + 3, unreached);
  const auto on = [&](int diagonal) -> std::ptrdiff_t& { return *(reach.begin() + diagonal + most + 1); };
  on(0) = -1;
  for (int edits = 0; edits <= most; ++edits) {
    std::optional<Alignment> found;
    std::ptrdiff_t left = unreached;
    for (int diagonal = -edits; diagonal <= edits; ++diagonal) {
      const std::ptrdiff_t start = std::max({on(diagonal) + 1, left, on(diagonal + 1) + 1});
      left = on(diagonal);
      if (start < 0 || start + diagonal < 0) continue;
      const std::size_t run =
          lines.run_from(static_cast<std::size_t>(start + diagonal), static_cast<std::size_t>(start));
      on(diagonal) = start + static_cast<std::ptrdiff_t>(run);
      const bool has_ended = on(diagonal) == second_size || on(diagonal) + diagonal == first_size;
      if (has_ended && (!found || run > found->closing_run)) found = {edits, run};
    }
    if (found) return found;
  }
  return std::nullopt;
}

}  // namespace kifu
