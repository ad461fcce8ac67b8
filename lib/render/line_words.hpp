#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/language.hpp"
#include "board/go/point.hpp"
#include "board/shogi/position.hpp"

/// An engine's line in a player's notation.
namespace kifu {

/// From USI, up to the first move that is not legal. `last` is where the move before went.
std::vector<std::string> shogi_line_words(const shogi::Position& start, std::span<const std::string> line,
                                          shogi::Square last);
/// `▲７六歩(77)`, also for an illegal move, which may lack an origin and still be no drop.
std::string shogi_move_words(shogi::Move move, Color side, bool is_written_as_drop);
/// From SGF points and `pass`.
std::vector<std::string> go_line_words(go::Size size, std::span<const std::string> line, Language language);

}  // namespace kifu
