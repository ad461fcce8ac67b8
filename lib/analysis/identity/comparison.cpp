#include "analysis/identity/comparison.hpp"

#include <algorithm>
#include <span>

#include "analysis/identity/alignment.hpp"
#include "analysis/identity/same_game.hpp"

namespace kifu {
namespace {

bool is_reordered(std::span<const MoveCode> original, std::span<const MoveCode> copy, GameKind game) {
  if (copy.size() > original.size()) return false;
  std::vector<MoveCode> lost;
  std::vector<MoveCode> found;
  for (std::size_t at = 0; at < copy.size(); ++at) {
    if (move_code::agree(game, original[at], copy[at])) continue;
    // What is left of a move in another place: its point in Go, its destination in shogi.
    const MoveCode bits = game == GameKind::go ? 0xFFF : move_code::destination_bits;
    lost.push_back(original[at] & bits);
    found.push_back(copy[at] & bits);
  }
  if (lost == found && game == GameKind::shogi) return false;
  std::ranges::sort(lost);
  std::ranges::sort(found);
  return lost.size() > 1 && lost == found;
}

}  // namespace

Comparison compare(const GameTrace& original, const GameTrace& copy) {
  const GameKind game = original.facts.game;
  const int most = most_edits(game, std::min(original.moves.size(), copy.moves.size()));
  Comparison best;
  std::tuple best_score{false, false, -most - 2, std::size_t{0}};
  for (int turn = 0; turn < symmetry_count(game); ++turn) {
    const Pairing lines{original, copy, go::Symmetry{turn}};
    const bool has_same_start = starts_alike(original, copy, lines.symmetry);
    const std::optional<Alignment> found = align(lines, most);
    const std::size_t shared = lines.run_from(0, 0);
    const std::tuple score{has_same_start, original.facts.size == lines.symmetry(copy.facts.size),
                           found ? -found->edits : -most - 1, shared};
    if (score <= best_score) continue;
    best_score = score;
    best = {lines.symmetry, has_same_start, shared};
  }
  if (best.shared == copy.moves.size()) {
    best.relation = best.shared == original.moves.size() ? Relation::same : Relation::shorter;
  } else if (is_reordered(original.moves, turned_codes(copy.moves, best.symmetry, copy), game)) {
    best.relation = Relation::reordered;
  }
  return best;
}

}  // namespace kifu
