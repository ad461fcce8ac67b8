#pragma once

#include <functional>

#include "board/shogi/move.hpp"
#include "board/shogi/position.hpp"

/// How a transcriber goes wrong. A cost is about the surprise in half bits, so costs add up and the least is likeliest.
namespace kifu::shogi {

/// Calls `visit(meant, cost)` for each move that one slip of the pen turns into `written`.
void for_each_slip(const WrittenMove& written, const std::function<void(const WrittenMove&, int)>& visit);

/// How unlike a player a legal move is. `before` and `after` are where its neighbours in the line go, if anywhere.
int oddness(const Position& position, Move move, Square before, Square after);

}  // namespace kifu::shogi
