#pragma once

#include <string>
#include <vector>

#include "report/game_sheet.hpp"

namespace kifu {

/// Gives the sheet the steps that lib/web/replay.js plays, and the shape profiles of a Go game. Returns for each node
/// the id of the step that shows it, or nothing if there is none.
std::vector<std::string> add_replay(GameSheet& sheet, const JudgedGame& game, Language language);

}  // namespace kifu
