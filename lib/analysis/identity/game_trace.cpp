#include "analysis/identity/game_trace.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "analysis/identity/alignment.hpp"
#include "base/hash.hpp"
#include "base/packing.hpp"
#include "record/nodes.hpp"
#include "record/setup_effect.hpp"

namespace kifu {
namespace {

void add_setup(const go::SetupEffect& effect, unsigned mark, GameTrace& trace) {
  for (const auto& [point, stone] : effect.stones) {
    if (stone == go::Stone::none && mark != GameTrace::later_setup) continue;
    trace.setup.push_back(move_code::of(*go::point_from_sgf(point), mark + static_cast<unsigned>(stone)));
    if (stone == go::Stone::white) trace.facts.has_own_start = true;
  }
}

void trace_go_setup(const go::Game& game, GameTrace& trace) {
  trace.facts.size = game.size;
  if (game.setups.empty()) return;
  go::SetupEffect start;
  go::SetupEffect later;
  bool has_begun = false;
  for (const NodeId id : main_line(game.tree)) {
    (has_begun ? later : start).add(game, id);
    has_begun = has_begun || game.tree[id].step.move.action == go::Action::play;
  }
  add_setup(start, 0, trace);
  add_setup(later, GameTrace::later_setup, trace);
  std::ranges::sort(trace.setup);
}

void trace_moves(const Replay& game, GameTrace& trace) {
  const Nodes nodes{game.record()};
  trace.moves.reserve(nodes.size());
  for (const NodeId id : main_line(nodes)) {
    if (nodes[id].is_pass) {
      trace.passes.push_back(static_cast<std::uint32_t>(trace.moves.size()));
    } else if (nodes[id].is_move()) {
      trace.moves.push_back(move_code::of(game, id));
      if (trace.facts.game == GameKind::shogi) trace.pieces.push_back(move_code::piece_of(game, id));
    }
  }
  for (NodeId id = root_node; id < nodes.size(); ++id) {
    trace.facts.richness += (nodes[id].kind >= StepKind::move ? 1U : 0U) + (nodes.seconds_at(id) >= 1 ? 1U : 0U);
  }
}

}  // namespace

GameTrace GameTrace::of(const Replay& game) {
  const Record& record = game.record();
  GameTrace trace{{.game = record.game,
                   .is_legal = game.has_played() && game.is_main_line_legal(),
                   .winner = record.info.result.winner,
                   .komi = record.info.komi}};
  // A foul that ended the game is true history.
  trace.facts.is_legal = trace.facts.is_legal || record.info.result.ending == Ending::foul;
  trace_moves(game, trace);
  if (record.game == GameKind::go) {
    trace_go_setup(record.go, trace);
  } else {
    trace.facts.start = PositionKey{record.shogi.start};
    trace.facts.has_own_start =
        record.shogi.handicap == nullptr && trace.facts.start != PositionKey{shogi::even_start()};
  }
  game.format().for_each_statement(record, [&trace](const Statement& statement) {
    trace.facts.richness += statement.kind == Loss::program_note || statement.text.empty() ? 0U : 1U;
  });
  trace.particulars = Particulars::of(record);
  return trace;
}

void GameTrace::append_to(std::string& bytes) const {
  const auto& [players, date, minute, to_play, notes] = particulars;
  pack(bytes, facts, moves, passes, setup, pieces, players[0], players[1], date, minute, to_play, notes);
}

GameTrace GameTrace::take_from(std::string_view& bytes) {
  GameTrace trace;
  auto& [players, date, minute, to_play, notes] = trace.particulars;
  unpack(bytes, trace.facts, trace.moves, trace.passes, trace.setup, trace.pieces, players[0], players[1], date, minute,
         to_play, notes);
  return trace;
}

int GameTrace::number_of(std::size_t move) const {
  return static_cast<int>(move) + 1 + static_cast<int>(std::ranges::upper_bound(passes, move) - passes.begin());
}

std::uint64_t GameTrace::line() const {
  const bool is_go = facts.game == GameKind::go;
  const auto hash_under = [&](go::Symmetry symmetry, std::size_t length) {
    const auto turned = [&](MoveCode code) { return is_go ? move_code::turned(code, symmetry, facts.size) : code; };
    std::uint64_t hash = facts.start.value() + static_cast<std::uint64_t>(symmetry(facts.size).width);
    for (const MoveCode stone : setup) hash += mixed(turned(stone));
    for (const MoveCode code : std::span{moves}.first(std::min(length, moves.size())))
      hash = mixed(hash + turned(code));
    return hash;
  };
  // A few moves nearly always leave only one way to turn the game.
  constexpr std::size_t few = 6;
  std::pair least{~std::uint64_t{0}, ~std::uint64_t{0}};
  for (int turn = 0; turn < symmetry_count(facts.game); ++turn) {
    const go::Symmetry symmetry{turn};
    if (const std::uint64_t opening = hash_under(symmetry, few); opening <= least.first)
      least = std::min(least, {opening, hash_under(symmetry, moves.size())});
  }
  return least.second;
}

bool GameTrace::is_better_than(const GameTrace& other) const {
  return std::tuple{facts.is_legal, moves.size(), facts.richness} >
         std::tuple{other.facts.is_legal, other.moves.size(), other.facts.richness};
}

}  // namespace kifu
