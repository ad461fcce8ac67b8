#pragma once

#include <optional>

#include "board/shogi/move.hpp"
#include "board/shogi/position.hpp"

namespace kifu::shogi {

/// A legal move of the side to move; nothing if it is mated. By the convention of problems, `ignores_futile` leaves
/// out a piece that is put in the way only to be taken with mate again.
std::optional<Move> answer_to_mate(const Position& position, bool ignores_futile);

/// Whether some last move of the waiting side can have left the side to move in its present checks.
bool checks_can_arise(const Position& position);

}  // namespace kifu::shogi
