#pragma once

#include "analysis/count/game_count.hpp"
#include "document/game_reader.hpp"
#include "run/review/engine_pool.hpp"

namespace kifu {

/// Lets the engine play the game on until both sides pass, and counts that board. The dead stones are
/// those of the record's own last position. Throws `EngineFailure`.
go::GameCount count_with_engine(const LoadedGame& game, EnginePool& engines, std::uint64_t visits);

}  // namespace kifu
