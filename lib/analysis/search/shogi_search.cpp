#include "analysis/search/shogi_search.hpp"

#include "board/shogi/notation.hpp"
#include "board/shogi/sfen.hpp"
#include "record/shogi_walk.hpp"

namespace kifu::shogi {

struct PositionSearch::Finder : Visitor {
  const PositionSearch& search;
  const Game& game;
  SearchResult result;

  bool at_node(const Ply& ply) {
    if (result.hit || (ply.variation > 0 && !search.options_.follows_variations)) return false;
    if (ply.node == root_node) after_move(ply);
    return true;
  }

  void at_foul(const Ply& /*ply*/, const Foul& /*foul*/) { result.has_met_foul = true; }

  void after_move(const Ply& ply) {
    if (search.query_.matches(ply.position)) return note_hit(ply, false);
    if (search.options_.swaps_colors && search.swapped_.matches(ply.position)) note_hit(ply, true);
  }

  [[gnu::noinline]] void note_hit(const Ply& ply, bool is_swapped) {
    Hit& hit = result.hit.emplace(Hit{.variation = ply.variation, .move = ply.number, .is_swapped = is_swapped});
    const NodeId next = first_move_from(game.tree, game.tree[ply.node].first_child);
    if (next == no_node) return;
    const WrittenMove& written = game.tree[next].step.move;
    Move move = resolve(ply.position, written).move;
    // A faulty move with no origin has no name in USI.
    if (!move.from && !written.is_drop) return;
    const Color mover = written.side.value_or(ply.position.to_move());
    const auto for_people = [&move](Color side) { return (side == Color::black ? "▲" : "△") + to_japanese(move); };
    hit.next = to_usi(move);
    hit.next_for_people = for_people(mover);
    if (is_swapped) move = {turned(move.from), turned(move.to), move.kind, move.promotes};
    const Color side = is_swapped ? opponent(mover) : mover;
    hit.play = move.is_pass() ? NextPlay::pass()
                              : NextPlay{to_usi(move), verbatim(for_people(side)), mark_of(move.to), {side, move.kind}};
  }
};

// As in the replay, one function for the whole of an ordinary move takes half the instructions.
[[gnu::flatten]] SearchResult PositionSearch::find(const Game& game) {
  Finder finder{{}, *this, game};
  for_each_position(game, history_, finder);
  if (!game.has_playable_start && game.tree.size() > 1) finder.result.has_met_foul = true;
  return std::move(finder.result);
}

}  // namespace kifu::shogi
