#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "board/go/board.hpp"
#include "record/headers/rule_set.hpp"
#include "record/tree.hpp"

namespace kifu::go {

enum class Action : std::uint8_t { none, play, pass };

struct Move {
  Action action = Action::none;
  Color color = Color::black;
  Point point;
  bool operator==(const Move&) const = default;
};

/// The point, or `pass`.
inline std::string to_sgf(Move move) { return move.action == Action::pass ? "pass" : to_sgf(move.point); }

inline std::vector<std::string> sgf_points(std::span<const Point> points) {
  std::vector<std::string> texts(points.size());
  std::ranges::transform(points, texts.begin(), [](Point point) { return to_sgf(point); });
  return texts;
}

/// Stones added to, or cleared from, a rectangle; most often a single point.
struct Setup {
  Point top_left;
  Point bottom_right;
  Stone stone = Stone::none;
  Span span;

  bool covers(Point point) const {
    return point.x >= top_left.x && point.x <= bottom_right.x && point.y >= top_left.y && point.y <= bottom_right.y;
  }
  std::size_t area() const {
    return std::size_t{bottom_right.x + 1U - top_left.x} * (bottom_right.y + 1U - top_left.y);
  }
};

/// A node of the tree: setup, then perhaps a move.
struct Step {
  Move move;
  /// Who plays next, where the record says so.
  std::optional<Color> stated_turn;
  std::uint32_t first_setup = 0;
  std::uint32_t setup_count = 0;

  bool is_move() const { return move.action != Action::none; }
};

/// A move whose written number does not follow the one before.
struct NumberGap {
  NodeId node;
  int written;
  int due;
};

struct Game {
  Size size;
  RuleSet rules;
  /// The number of handicap stones that the record declares; 0 in an even game.
  int handicap = 0;
  Tree<Step> tree;
  std::vector<Setup> setups;
  /// Whose territory each point is marked as, after the last move of the main line.
  std::vector<Setup> territory;
  /// The moves that a comment lets retake a ko or fill their last liberty, and which of the two.
  std::set<std::pair<NodeId, Fault>> allowed_fouls;

  std::vector<NumberGap> number_gaps;
  /// How many stones a header says were played, and where; 0 if none does.
  int announced_stones = 0;
  Span announcement;

  std::span<const Setup> setups_of(const Step& step) const {
    return std::span{setups}.subspan(step.first_setup, step.setup_count);
  }

  /// All the setup of one node must be added in one run.
  void add_setup(NodeId node, const Setup& setup) {
    Step& step = tree[node].step;
    if (step.setup_count++ == 0) step.first_setup = static_cast<std::uint32_t>(setups.size());
    setups.push_back(setup);
  }

  void clear() {
    size = {};
    rules = {};
    handicap = 0;
    tree.clear();
    setups.clear();
    territory.clear();
    allowed_fouls.clear();
    number_gaps.clear();
    announced_stones = 0;
  }
};

/// Calls `visit(Point)` for every point of the rectangle.
template <typename Visit>
void for_each_point(const Setup& setup, Visit visit) {
  for (std::uint8_t y = setup.top_left.y; y <= setup.bottom_right.y; ++y) {
    for (std::uint8_t x = setup.top_left.x; x <= setup.bottom_right.x; ++x) visit(Point{x, y});
  }
}

/// False, with the board unchanged, if the rectangle leaves the board.
inline bool apply(const Setup& setup, Board& board) {
  if (!board.size().contains(setup.bottom_right)) return false;
  for_each_point(setup, [&](Point point) { board.set(point, setup.stone); });
  return true;
}

inline Setup whole_board(Size size) {
  return {{}, {static_cast<std::uint8_t>(size.width - 1), static_cast<std::uint8_t>(size.height - 1)}};
}

/// Plays a stone, a pass or nothing, if that is legal.
inline Fault play(Board& board, Move move, Suicide suicide) {
  if (move.action == Action::play) return board.play(move.color, move.point, suicide);
  if (move.action == Action::pass) board.pass();
  return Fault::none;
}

/// Plays a move that retakes a ko or fills its own last liberty.
[[gnu::noinline]] inline void play_foul(Board& board, Move move) {
  board.pass();
  play(board, move, Suicide::allowed);
}

/// Plays the move of a node if it is legal or allowed, for lines that are not the record's own.
inline Fault play(Board& board, const Game& game, NodeId node) {
  const Move move = game.tree[node].step.move;
  const Fault fault = play(board, move, game.rules.suicide);
  if (fault == Fault::none || !game.allowed_fouls.contains({node, fault})) return fault;
  play_foul(board, move);
  return Fault::none;
}

}  // namespace kifu::go
