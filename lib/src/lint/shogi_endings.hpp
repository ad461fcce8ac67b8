#pragma once

#include "record/findings.hpp"
#include "record/record.hpp"
#include "shogi/replay.hpp"

namespace kifu::shogi {

/// `play-after-end`, `bad-declaration` and `result-mismatch`, for a game that has just been replayed.
void check_endings(const Record& record, const Replay& replay, Findings& findings);

}  // namespace kifu::shogi
