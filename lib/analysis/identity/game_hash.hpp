#pragma once

#include <string>

#include "board/go/symmetry.hpp"
#include "record/go_game.hpp"
#include "record/replay.hpp"

/// Identifies a start position and main line, as 32 hex digits. Users store these: the bytes that are hashed, which
/// docs/info.md defines, must never change.
namespace kifu {

/// For a record that was read whole. In Go it is the same under every rotation and reflection.
std::string game_hash(const Replay& game);
/// The one of them that is hashed.
go::Symmetry hashed_symmetry(const go::Game& game);

}  // namespace kifu
