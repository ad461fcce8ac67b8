#pragma once

#include <array>
#include <string>

#include "record/replay.hpp"
#include "record/sentence.hpp"

/// `duplicate-game` compares games, so a run makes its findings from these parts.
namespace kifu {

/// What tells whether two records are one game.
struct GameIdentity {
  /// The hash, komi and winner. Empty for a record without moves.
  std::string key;
  /// For a game so short that other players may have played the same moves: its players and date, where it has them.
  std::array<std::string, 3> particulars;

  /// For identities with the same key.
  bool may_be(const GameIdentity& other) const;
};

GameIdentity identity_of(const Replay& game);

Sentence same_game_message(const std::string& first_copy);

}  // namespace kifu
