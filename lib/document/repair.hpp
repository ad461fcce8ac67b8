#pragma once

#include "document/checked_game.hpp"
#include "document/game_reader.hpp"

namespace kifu {

/// Whether some finding offers a repair, and the game lies in a plain file.
bool can_be_repaired(const LoadedGame& game, const CheckedGame& checked);

/// Keeps the repairs after which `copy_reader` reads the same game with those findings gone. It marks their findings
/// as fixable, and sets the game's edits and diff.
void plan_repairs(const LoadedGame& game, GameReader& copy_reader, CheckedGame& checked);

}  // namespace kifu
