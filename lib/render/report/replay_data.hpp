#pragma once

#include <string>
#include <vector>

#include "render/report/game_sheet.hpp"

namespace kifu {

/// Gives the sheet the steps that replay.js plays, and the shape profiles of a Go game. Returns for each node
/// the id of the step that shows it, or nothing if there is none.
std::vector<std::string> add_replay(GameSheet& sheet, const LoadedGame& game, Language language);

}  // namespace kifu
