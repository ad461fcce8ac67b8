#pragma once

#include <string>

#include "go/game.hpp"
#include "go/shapes/offset.hpp"
#include "shogi/replay.hpp"

/// Identifies a start position and main line, as 32 hex digits. Users store these: the bytes that are hashed, which
/// docs/info.md defines, must never change.
namespace kifu {

std::string game_hash(const shogi::Game& game, const shogi::Replay& replay);
/// The same under every rotation and reflection.
std::string game_hash(const go::Game& game);
/// The one of them that is hashed.
go::Symmetry hashed_symmetry(const go::Game& game);

}  // namespace kifu
