#include "summary/summary.hpp"

#include "shogi/sfen.hpp"
#include "summary/game_filter.hpp"
#include "summary/game_hash.hpp"

namespace kifu {
namespace {

template <typename Step>
int main_line_moves(const Tree<Step>& tree) {
  int count = 0;
  for (NodeId id = root_node; id != no_node; id = tree[id].first_child) count += tree[id].step.is_move() ? 1 : 0;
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

bool GameIdentity::may_be(const GameIdentity& other) const {
  return std::ranges::equal(particulars, other.particulars, [](const std::string& one, const std::string& another) {
    return contains(one, another) || contains(another, one);
  });
}

GameIdentity identity_of(const Record& record, const Referee& referee) {
  const int moves = count_main_line_moves(record);
  if (moves == 0) return {};
  const GameInfo& info = record.info;
  const bool is_go = record.game == GameKind::go;
  GameIdentity identity{is_go ? game_hash(record.go) : game_hash(record.shogi, referee.shogi())};
  identity.key += (info.komi ? fmt::format("{}", *info.komi) : "") + std::string{name_of(info.result.winner)};
  // Openings are followed for longer in shogi.
  if (moves < (is_go ? 30 : 50))
    identity.particulars = {folded_name(info.black), folded_name(info.white), info.date ? to_string(*info.date) : ""};
  return identity;
}

Summary summarise(const Record& record, Referee& referee) {
  Summary summary;
  if (record.completeness == Completeness::broken) return summary;
  summary.moves = count_main_line_moves(record);
  if (record.game == GameKind::shogi) {
    const shogi::Game& game = record.shogi;
    summary.size = "9x9";
    if (game.handicap != nullptr) summary.handicap = game.handicap->name;
    summary.nodes = all_moves(game.tree);
    summary.start = shogi::to_sfen(game.start);
    if (referee.has_played()) summary.final = shogi::to_sfen(referee.shogi().main_line().position);
    summary.hash = game_hash(game, referee.shogi());
    return summary;
  }
  const go::Game& game = record.go;
  if (game.handicap > 0) summary.handicap = std::to_string(game.handicap);
  summary.nodes = all_moves(game.tree);
  if (!referee.has_played()) return summary;
  summary.size = go::to_string(game.size);
  summary.start = referee.go().start_of(game).rows();
  summary.final = referee.go().final_of(game).rows();
  summary.hash = game_hash(game);
  return summary;
}

}  // namespace kifu
