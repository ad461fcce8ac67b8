#pragma once

#include "go/replay.hpp"
#include "record/findings.hpp"
#include "record/record.hpp"

namespace kifu::go {

/// `superko`, `no-liberties`, `double-move` and `handicap-mismatch`, for a game that has just been replayed.
void check_suspects(const Record& record, Replay& replay, Findings& findings);

}  // namespace kifu::go
