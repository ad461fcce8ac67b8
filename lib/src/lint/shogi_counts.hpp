#pragma once

#include "record/format.hpp"
#include "record/reading.hpp"
#include "shogi/replay.hpp"

namespace kifu::shogi {

/// `move-number` and `clock-mismatch`, for a game that has just been replayed.
void check_counts(const Reading& reading, const Format& format, const Replay& replay);

}  // namespace kifu::shogi
