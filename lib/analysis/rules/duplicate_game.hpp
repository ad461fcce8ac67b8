#pragma once

#include <string>

#include "analysis/identity/game_trace.hpp"
#include "record/replay.hpp"
#include "record/sentence.hpp"

/// `duplicate-game` compares games, so a run makes its findings from these parts.
namespace kifu {

/// Duplicates are copies with the same key.
struct GameIdentity {
  /// The hash, komi and winner. Empty for a record with neither moves nor setup.
  std::string key;
  Particulars particulars;
  bool may_be_opening = false;
};

GameIdentity identity_of(const Replay& game, const GameTrace& trace);

Sentence same_game_message(const std::string& first_copy);

}  // namespace kifu
