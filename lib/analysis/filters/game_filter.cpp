#include "analysis/filters/game_filter.hpp"

#include <algorithm>

#include "record/games_in_tree.hpp"
#include "record/nodes.hpp"

namespace kifu {
namespace {

/// The last day that a year or a month may mean.
Date latest(Date date) { return {date.year, date.month == 0 ? 12 : date.month, date.day == 0 ? 31 : date.day}; }
Date earliest(Date date) { return {date.year, std::max(date.month, 1), std::max(date.day, 1)}; }

template <typename Value>
bool allows(const std::vector<Value>& choices, Value value) {
  return choices.empty() || std::ranges::find(choices, value) != choices.end();
}

}  // namespace

void GameFilter::add_player(const std::string& name) {
  players.push_back(folded_name(name));
  player_names.push_back(name);
}

void GameFilter::check() const {
  for (const Condition& condition : conditions) {
    if (players.empty()) expect_no_need_of_player(condition.column());
  }
}

bool GameFilter::needs_replay() const { return apart_from_replay().conditions.size() < conditions.size(); }

GameFilter GameFilter::apart_from_replay() const {
  GameFilter others = *this;
  std::erase_if(others.conditions, [](const Condition& each) { return kifu::needs_replay(each.column()); });
  return others;
}

bool GameFilter::accepts(const GameRow& row) const {
  if (accepts_main_game(row)) return true;
  if (row.record.completeness != Completeness::whole || row.record.go.tree.is_linear()) return false;
  BranchCopier copier{row.record};
  Record branch;
  Replay replay;
  return std::ranges::any_of(games_in_tree(row.record), [&](NodeId node) {
    branch.reset(GameKind::go);
    copy_game_in_tree(copier, node, *row.format, row.replay.text(), branch);
    replay.run(branch, row.replay.text(), *row.format);
    return accepts_main_game(
        {row.path, row.index, branch, row.format, replay, row.findings, row.players, row.language});
  });
}

bool GameFilter::accepts_main_game(GameRow row) const {
  const Record& record = row.record;
  const GameInfo& info = record.info;
  if (game && record.game != game) return false;
  if (!allows(winners, info.result.winner) || !allows(endings, info.result.ending)) return false;
  if (since && (!info.date || earliest(*info.date) < earliest(*since))) return false;
  if (until && (!info.date || latest(*info.date) > latest(*until))) return false;
  if (min_moves || max_moves) {
    const int moves = count_main_line_moves(record);
    if (moves < min_moves.value_or(0) || moves > max_moves.value_or(moves)) return false;
  }
  if (!players.empty() && !is_named(info.black, players) && !is_named(info.white, players)) return false;
  row.players = players;
  return std::ranges::all_of(conditions, [&row](const Condition& condition) { return condition.holds(row); });
}

}  // namespace kifu
