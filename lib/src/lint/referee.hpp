#pragma once

#include "go/replay.hpp"
#include "record/findings.hpp"
#include "record/format.hpp"
#include "record/record.hpp"
#include "shogi/replay.hpp"

namespace kifu {

/// Plays a record through and reports what breaks the rules. Every tool goes through it, so a board is played once.
class Referee {
 public:
  /// Also corrects the record's winner where a recorded foul shows who really lost.
  void judge(const Reading& reading, const Format& format, bool heeds_comments);

  /// Whether the last record was whole and had a legal start, so that its moves were played.
  bool has_played() const { return has_played_; }
  const shogi::Replay& shogi() const { return shogi_; }
  go::Replay& go() { return go_; }

 private:
  void judge_shogi(Record& record, Findings& findings);
  void judge_go(const Record& record, Findings& findings);

  shogi::Replay shogi_;
  go::Replay go_;
  bool has_played_ = false;
};

}  // namespace kifu
