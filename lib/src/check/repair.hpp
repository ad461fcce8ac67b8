#pragma once

#include "batch/game_reader.hpp"
#include "check/checked_game.hpp"

namespace kifu {

/// Whether some finding offers a repair, and the game lies in a plain file.
bool can_be_repaired(const JudgedGame& game, const CheckedGame& checked);

/// Keeps the repairs after which `proofreader` reads the same game with those findings gone. It marks their findings
/// as fixable, and sets the game's edits and diff.
void plan_repairs(const JudgedGame& game, GameReader& proofreader, CheckedGame& checked);

}  // namespace kifu
