#pragma once

#include <cstdint>
#include <set>
#include <utility>

#include "board/shogi/handicap.hpp"
#include "board/shogi/legality.hpp"
#include "board/shogi/move.hpp"
#include "record/headers/result.hpp"
#include "record/tree.hpp"

namespace kifu::shogi {

/// Whom an ending favours. The mover is the side whose turn it is.
enum class Verdict : std::uint8_t { none, mover_loses, mover_wins, black_wins, white_wins, draw };

constexpr Verdict verdict_for(Color winner) {
  return winner == Color::black ? Verdict::black_wins : Verdict::white_wins;
}

/// A statement that a line of play is over.
struct Stop {
  Ending ending = Ending::unknown;
  Verdict verdict = Verdict::none;
  /// From a closing line or comment that sums the game up, and not from the list of moves.
  bool is_summary = false;
  /// A server says that a rule was broken, by a move or by a declaration.
  bool is_ruling = false;
};

inline constexpr std::int32_t no_time = -1;

/// A node of the tree: a move, a stop, or for the root neither.
struct Step {
  WrittenMove move;
  Stop stop;
  /// As written, or counted where the format has no numbers. A summary has the number after the moves it claims.
  std::int32_t number = 0;
  std::int32_t milliseconds = no_time;
  std::int32_t total_seconds = no_time;

  bool is_move() const { return static_cast<bool>(move.to); }
  bool is_stop() const { return stop.ending != Ending::unknown; }
  std::optional<double> seconds() const {
    return milliseconds == no_time ? std::nullopt : std::optional{milliseconds / 1000.0};
  }
};

struct Game {
  Position start = even_start();
  /// Where the text gives the start position.
  Span start_span;
  /// The handicap that the record declares, or that its start position amounts to.
  const Handicap* handicap = nullptr;
  /// How many moves were played before the start position, if the record says so.
  int moves_before = 0;
  /// Some move has a running total of time.
  bool has_totals = false;
  Tree<Step> tree;
  /// The fouls, of a move or of the start at the root, that a comment allows.
  std::set<std::pair<NodeId, Fault>> allowed_fouls;
  /// The start position breaks no rule, or only ones that a comment allows.
  bool has_playable_start = true;

  /// Whether moves may have been played before the start position.
  bool starts_in_play() const { return start_span.end > 0 || moves_before > 0; }

  void clear() {
    start = even_start();
    start_span = {};
    handicap = nullptr;
    moves_before = 0;
    has_totals = false;
    tree.clear();
    allowed_fouls.clear();
    has_playable_start = true;
  }
};

/// The node itself if it is a move, or else the last move before it; the root if there is none.
inline NodeId last_move_until(const Game& game, NodeId node) {
  while (node != root_node && !game.tree[node].step.is_move()) node = game.tree[node].parent;
  return node;
}

Winner winner_of(Verdict verdict, Color mover);

/// The result that a run of stops states, from its first one to the end of the line.
Result result_of_stops(const Game& game, NodeId first, Color mover);
/// Whether a run of stops says that a declaration was made and did not stand.
bool is_refused_declaration(const Game& game, NodeId first, Color mover);
/// The result that the stops after the last move of the main line state.
Result stated_result(const Game& game);

/// Whether the stops that directly follow a move say that `culprit` lost by a foul.
bool ends_in_foul(const Game& game, NodeId move, Color culprit);

}  // namespace kifu::shogi
