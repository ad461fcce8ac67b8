#pragma once

#include <optional>
#include <string>

#include "lint/referee.hpp"

namespace kifu {

/// What can be said of a game once it has been judged. A text that is not known is empty.
struct Summary {
  std::string size;
  std::string handicap;
  /// Along the main line, and in the whole tree.
  std::optional<int> moves;
  std::optional<int> nodes;
  std::string start;
  std::string final;
  std::string hash;
};

/// For the record that the referee has just judged.
Summary summarise(const Record& record, Referee& referee);

/// What tells whether two records are one game.
struct GameIdentity {
  /// The hash, komi and winner. Empty for a record without moves.
  std::string key;
  /// For a game so short that other players may have played the same moves: its players and date, where it has them.
  std::array<std::string, 3> particulars;

  /// For identities with the same key.
  bool may_be(const GameIdentity& other) const;
};

GameIdentity identity_of(const Record& record, const Referee& referee);

int count_main_line_moves(const Record& record);

}  // namespace kifu
