#pragma once

#include <string>

#include "analysis/identity/game_trace.hpp"

/// `conflicting-copy` compares games, so a run makes its findings with this.
namespace kifu {

/// What a game says otherwise than an earlier copy of it, which stands at `place`. Empty if they agree.
Phrase conflict_message(const GameTrace& game, const GameTrace& earlier, const std::string& place);

}  // namespace kifu
