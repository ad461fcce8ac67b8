#include "analysis/summary.hpp"

#include "analysis/identity/game_hash.hpp"
#include "board/shogi/sfen.hpp"

namespace kifu {

Summary summarise_counts(const Record& record) {
  Summary summary;
  if (record.completeness == Completeness::broken) return summary;
  summary.moves = count_main_line_moves(record);
  summary.nodes = Nodes{record}.count_moves();
  if (record.game == GameKind::shogi) {
    summary.size = "9x9";
    if (record.shogi.handicap != nullptr) summary.handicap = record.shogi.handicap->name;
    return summary;
  }
  if (record.go.handicap > 0) summary.handicap = std::to_string(record.go.handicap);
  if (record.completeness == Completeness::whole) summary.size = go::to_string(record.go.size);
  return summary;
}

Summary summarise(const Record& record, const Replay& replay) {
  Summary summary = summarise_counts(record);
  if (record.completeness != Completeness::whole) return summary;
  summary.hash = game_hash(replay);
  if (record.game == GameKind::shogi) {
    summary.start = shogi::to_sfen(record.shogi.start);
    if (replay.has_played()) summary.final = shogi::to_sfen(replay.line_end().position);
    return summary;
  }
  summary.start = start_board(record.go).rows();
  summary.final = replay.final_board().rows();
  return summary;
}

}  // namespace kifu
