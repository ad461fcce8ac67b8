#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "record/assessment.hpp"
#include "record/replay.hpp"

/// What each move of a game has cost its player.
namespace kifu {

/// In rising order.
enum class MoveClass : std::uint8_t { sound, inaccuracy, mistake, blunder };
enum class MateSlip : std::uint8_t { missed, allowed };
enum class GamePart : std::uint8_t { opening, middle_game, endgame };

constexpr std::string_view name_of(MoveClass grade) {
  constexpr std::array<std::string_view, 4> names{"sound", "inaccuracy", "mistake", "blunder"};
  return names[static_cast<std::size_t>(grade)];
}
constexpr std::string_view name_of(MateSlip slip) { return slip == MateSlip::missed ? "missed" : "allowed"; }

struct JudgedMove {
  NodeId node = no_node;
  /// From 1. The position before the move is that of `assessments[number - 1]`.
  int number = 0;
  Color color = Color::black;
  /// USI, an SGF point, or `pass`.
  std::string play;
  /// The best line from the position before the move, if one is known.
  std::vector<std::string> line;
  /// The mover's chance to win in per cent, to one decimal, and what the move has lost of it, which is never negative.
  std::optional<double> before;
  std::optional<double> after;
  std::optional<double> loss;
  /// The points lost in Go.
  std::optional<double> points;
  MoveClass grade = MoveClass::sound;
  std::optional<MateSlip> mate;
  /// The mate that our own solver has proved: the mover's if it was missed, and the opponent's if it was allowed.
  std::vector<std::string> mating_line;
  GamePart part = GamePart::opening;
  /// Whether both its positions have an evaluation. If not, only a mate is known.
  bool is_evaluated = false;
};

struct GameReview {
  /// For each position of the legal main line, by the number of moves played.
  std::vector<Assessment> assessments;
  /// Each move of that line, and last a resignation that left a mate, which has no node.
  std::vector<JudgedMove> moves;
  /// At how many turns the search for a missed mate ran out of nodes.
  std::size_t undecided_turns = 0;
};

/// Black's chance to win, in per cent.
std::optional<double> chance_to_win(const Continuation& continuation);

/// Sets the loss and the class from the chances, the points and the best line.
void grade_move(JudgedMove& move);
/// From 0 to 100, for a move that is evaluated.
double accuracy_of(const JudgedMove& move);

/// Judges each move by the assessments before and after it. There may be too few of them, or none.
GameReview judge_moves(const Replay& game, std::vector<Assessment> assessments);

}  // namespace kifu
