#include "record/plays.hpp"

#include "board/shogi/sfen.hpp"
#include "record/nodes.hpp"

namespace kifu {
namespace {

struct ShogiPlays : shogi::Visitor {
  static constexpr bool plays_past_fouls = true;
  std::vector<Play>& plays;

  void before_move(const shogi::Ply& ply) const {
    plays[ply.node] = {to_usi(ply.move), ply.position.to_move(), ply.number, false, ply.move};
  }
  void after_move(const shogi::Ply& ply) const { plays[ply.node].is_legal = true; }
  void before_forced_move(const shogi::Ply& ply, const shogi::ForcedMove& forced) const {
    before_move(ply);
    std::string& text = plays[ply.node].text;
    if (forced.lacks_origin && !ply.move.from && !ply.step.move.is_drop) text.replace(0, text.size() - 2, "?");
  }
};

struct GoPlays : go::Visitor {
  std::vector<Play>& plays;

  bool at_node(const go::Ply& ply) const {
    plays[ply.node].is_legal = !ply.step.is_move();
    return true;
  }
  void after_move(const go::Ply& ply) const { plays[ply.node].is_legal = true; }
};

}  // namespace

std::vector<Play> plays_of(const Record& record) {
  std::vector<Play> plays(Nodes{record}.size());
  if (record.game == GameKind::shogi) {
    ShogiPlays visitor{{}, plays};
    for_each_position(record.shogi, visitor);
    plays[root_node].is_legal = record.shogi.has_playable_start;
    return plays;
  }
  for (NodeId id = root_node; id < plays.size(); ++id) {
    const go::Step& step = record.go.tree[id].step;
    const int before = id == root_node ? 0 : plays[record.go.tree[id].parent].number;
    plays[id] = step.is_move() ? Play{to_sgf(step.move), step.move.color, before + 1} : Play{.number = before};
  }
  GoPlays visitor{{}, plays};
  go::Board board;
  for_each_position(record.go, board, visitor);
  return plays;
}

}  // namespace kifu
