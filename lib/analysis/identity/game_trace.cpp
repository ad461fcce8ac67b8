#include "analysis/identity/game_trace.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/packing.hpp"

namespace kifu {
namespace {

void trace_go(const go::Game& game, GameTrace& trace) {
  std::map<MoveCode, go::Stone> stones;
  trace.moves.reserve(game.tree.size());
  for (const NodeId id : main_line(game.tree)) {
    const go::Step& step = game.tree[id].step;
    for (const go::Setup& setup : game.setups_of(step)) {
      for_each_point(setup, [&](go::Point point) {
        const MoveCode code = move_code::of(point, trace.moves.empty() ? 0 : GameTrace::later_setup);
        stones[code] = setup.stone;
        if (setup.stone == go::Stone::none && trace.moves.empty()) stones.erase(code);
      });
    }
    if (step.move.action == go::Action::play) trace.moves.push_back(move_code::of(step.move));
    if (step.move.action == go::Action::pass) trace.passes.push_back(static_cast<std::uint32_t>(trace.moves.size()));
  }
  for (const auto& [point, stone] : stones) {
    trace.setup.push_back(point | move_code::of(go::Point{}, static_cast<unsigned>(stone)));
    if (stone == go::Stone::white) trace.facts.has_own_start = true;
  }
  std::ranges::sort(trace.setup);
  trace.facts.size = game.size;
  trace.facts.richness = static_cast<std::uint32_t>(trace.moves.size() + trace.passes.size());
  if (game.tree.is_linear()) return;
  trace.facts.richness = 0;
  for (NodeId id = root_node; id < game.tree.size(); ++id)
    trace.facts.richness += game.tree[id].step.is_move() ? 1U : 0U;
}

void trace_shogi(const Replay& replay, GameTrace& trace) {
  const shogi::Game& game = replay.record().shogi;
  trace.moves.reserve(game.tree.size());
  for (const NodeId id : main_line(game.tree)) {
    const shogi::WrittenMove& move = game.tree[id].step.move;
    if (move.is_pass()) {
      trace.passes.push_back(static_cast<std::uint32_t>(trace.moves.size()));
    } else if (move.to) {
      trace.moves.push_back(move_code::of(move, replay.move_at(id)));
    }
  }
  for (NodeId id = root_node; id < game.tree.size(); ++id) {
    const shogi::Step& step = game.tree[id].step;
    const bool starts_ending = step.is_stop() && !game.tree[game.tree[id].parent].step.is_stop();
    trace.facts.richness += (step.is_move() || starts_ending ? 1U : 0U) + (step.milliseconds >= 1000 ? 1U : 0U);
  }
  trace.facts.start = game.start.key();
  trace.facts.has_own_start = game.handicap == nullptr && game.start.key() != shogi::even_start().key();
}

}  // namespace

GameTrace GameTrace::of(const Replay& game) {
  const Record& record = game.record();
  GameTrace trace{{.game = record.game,
                   .is_legal = game.has_played() && game.is_main_line_legal(),
                   .winner = record.info.result.winner,
                   .date = record.info.date,
                   .komi = record.info.komi}};
  // A foul that ended the game is true history.
  trace.facts.is_legal = trace.facts.is_legal || record.info.result.ending == Ending::foul;
  record.game == GameKind::go ? trace_go(record.go, trace) : trace_shogi(game, trace);
  game.format().for_each_statement(record, [&trace](const Statement& statement) {
    trace.facts.richness += statement.kind == Loss::program_note || statement.text.empty() ? 0U : 1U;
  });
  trace.players = {std::string{record.info.black}, std::string{record.info.white}};
  return trace;
}

void GameTrace::append_to(std::string& bytes) const {
  pack(bytes, facts, moves, passes, setup, players[0], players[1]);
}

GameTrace GameTrace::take_from(std::string_view& bytes) {
  GameTrace trace;
  unpack(bytes, trace.facts, trace.moves, trace.passes, trace.setup, trace.players[0], trace.players[1]);
  return trace;
}

int GameTrace::number_of(std::size_t move) const {
  return static_cast<int>(move) + 1 + static_cast<int>(std::ranges::upper_bound(passes, move) - passes.begin());
}

bool GameTrace::is_better_than(const GameTrace& other) const {
  return std::tuple{facts.is_legal, moves.size(), facts.richness} >
         std::tuple{other.facts.is_legal, other.moves.size(), other.facts.richness};
}

}  // namespace kifu
