#pragma once

#include "go/replay.hpp"
#include "record/findings.hpp"
#include "record/record.hpp"

namespace kifu::go {

/// `score-mismatch` and `result-mismatch`, for a game that has just been replayed.
void check_score(const Record& record, Replay& replay, Findings& findings);

}  // namespace kifu::go
