#pragma once

#include <string>

#include "board/shogi/position.hpp"

/// The rules of shogi written plainly and slowly, sharing no logic with the library.
namespace kifu::testing {

/// The id of the first rule that the move breaks; empty if it is legal.
std::string plain_verdict(const shogi::Position& position, shogi::Move move);
bool plain_in_check(const shogi::Position& position, Color side);

}  // namespace kifu::testing
