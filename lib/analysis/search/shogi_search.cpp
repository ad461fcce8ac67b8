#include "analysis/search/shogi_search.hpp"

#include "board/shogi/notation.hpp"
#include "board/shogi/sfen.hpp"
#include "record/shogi_walk.hpp"

namespace kifu::shogi {

struct PositionSearch::Finder : Visitor {
  const PositionSearch& search;
  const Game& game;
  bool wants_sequels;
  SearchResult result;
  /// The move after the hit is still to come.
  bool is_waiting = false;

  bool at_node(const Ply& ply) {
    if (result.hit) return is_waiting && ply.variation == result.hit->variation;
    if (ply.variation > 0 && !search.options_.follows_variations) return false;
    if (ply.node == root_node) after_move(ply);
    return true;
  }

  void at_foul(const Ply& /*ply*/, const Foul& /*foul*/) { result.has_met_foul = true; }

  void after_move(const Ply& ply) {
    if (is_waiting) return note_sequel(ply);
    if (search.query_.matches(ply.position)) return note_hit(ply, false);
    if (search.options_.swaps_colors && search.swapped_.matches(ply.position)) note_hit(ply, true);
  }

  [[gnu::noinline]] void note_hit(const Ply& ply, bool is_swapped) {
    Hit& hit = result.hit.emplace(Hit{.variation = ply.variation, .move = ply.number, .is_swapped = is_swapped});
    is_waiting = wants_sequels;
    if (wants_sequels) result.sequels.push_back({{}, is_swapped});
    const NodeId next = first_move_from(game.tree, game.tree[ply.node].first_child);
    if (next == no_node) return;
    const WrittenMove& written = game.tree[next].step.move;
    const Move move = resolve(ply.position, written).move;
    // A faulty move with no origin has no name in USI.
    if (!move.from && !written.is_drop) return;
    hit.next = to_usi(move);
    hit.next_for_people = to_japanese(move, written.side.value_or(ply.position.to_move()));
  }

  [[gnu::noinline]] void note_sequel(const Ply& ply) {
    is_waiting = false;
    auto& [play, is_swapped] = result.sequels.front();
    Move move = ply.move;
    if (is_swapped) move = {turned(move.from), turned(move.to), move.kind, move.promotes};
    const Color side = is_swapped ? ply.position.to_move() : opponent(ply.position.to_move());
    play = move.is_pass()
               ? NextPlay::pass(side)
               : NextPlay{to_usi(move), verbatim(to_japanese(move, side)), side, mark_of(move.to), {side, move.kind}};
  }
};

// As in the replay, one function for the whole of an ordinary move takes half the instructions.
[[gnu::flatten]] SearchResult PositionSearch::find(const Game& game, bool wants_sequels) {
  Finder finder{{}, *this, game, wants_sequels};
  for_each_position(game, history_, finder);
  if (!game.has_playable_start && game.tree.size() > 1) finder.result.has_met_foul = true;
  return std::move(finder.result);
}

}  // namespace kifu::shogi
