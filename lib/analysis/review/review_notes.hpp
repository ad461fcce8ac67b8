#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "record/assessment.hpp"
#include "record/replay.hpp"
#include "record/review_note.hpp"

/// The evaluations and lines that a record holds.
namespace kifu {

/// Who has assessed the positions of a game.
struct Reviewer {
  /// Empty if the assessments are those that other programs left in the record.
  std::string engine;
  /// `--nodes`
  std::uint64_t nodes = 0;

  bool operator==(const Reviewer&) const = default;
};

struct AssessedGame {
  Reviewer reviewer;
  /// For each position of the legal main line, by the number of moves played. All lines are legal.
  std::vector<Assessment> assessments;
};

/// Our own notes, if they are whole and about these very moves, and otherwise what any program has written.
AssessedGame assessments_in(const Replay& game);

/// The note in the root of a record that kifu-review has written.
std::optional<ReviewNote> root_note_of(const Record& record);

/// The same for two records only if their legal main lines have the same positions and moves, and lie the same way.
std::string digest_of_moves(const Replay& game);
/// Of all that an assessment depends on: also komi and the rules.
std::string digest_of_conditions(const Replay& game);

}  // namespace kifu
