#include "analysis/summary.hpp"

#include "analysis/match/game_hash.hpp"
#include "board/shogi/sfen.hpp"

namespace kifu {
namespace {

template <typename Step>
int main_line_moves(const Tree<Step>& tree) {
  int count = 0;
  for (const NodeId id : main_line(tree)) count += tree[id].step.is_move() ? 1 : 0;
  return count;
}

template <typename Step>
int all_moves(const Tree<Step>& tree) {
  int count = 0;
  for (NodeId id = root_node; id < tree.size(); ++id) count += tree[id].step.is_move() ? 1 : 0;
  return count;
}

}  // namespace

int count_main_line_moves(const Record& record) {
  return record.game == GameKind::go ? main_line_moves(record.go.tree) : main_line_moves(record.shogi.tree);
}

Summary summarise(const Record& record, const Replay& replay) {
  Summary summary;
  if (record.completeness == Completeness::broken) return summary;
  summary.moves = count_main_line_moves(record);
  if (record.game == GameKind::shogi) {
    const shogi::Game& game = record.shogi;
    summary.size = "9x9";
    if (game.handicap != nullptr) summary.handicap = game.handicap->name;
    summary.nodes = all_moves(game.tree);
    summary.start = shogi::to_sfen(game.start);
    if (replay.has_played()) summary.final = shogi::to_sfen(replay.line_end().position);
    summary.hash = game_hash(replay);
    return summary;
  }
  const go::Game& game = record.go;
  if (game.handicap > 0) summary.handicap = std::to_string(game.handicap);
  summary.nodes = all_moves(game.tree);
  if (!replay.has_played()) return summary;
  summary.size = go::to_string(game.size);
  summary.start = start_board(game).rows();
  summary.final = replay.final_board().rows();
  summary.hash = game_hash(replay);
  return summary;
}

}  // namespace kifu
