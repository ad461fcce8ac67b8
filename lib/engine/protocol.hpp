#pragma once

#include <span>
#include <string>
#include <vector>

#include "record/assessment.hpp"
#include "record/replay.hpp"

namespace kifu::engine {

/// The talk with one process. It throws `Breakdown` if the process fails, and `EngineFailure` if a new process would
/// do no better.
class Protocol {
 public:
  Protocol() = default;
  Protocol(const Protocol&) = delete;
  Protocol& operator=(const Protocol&) = delete;
  virtual ~Protocol() = default;

  virtual std::string name() const = 0;
  virtual GameKind game() const = 0;
  virtual std::vector<Assessment> assess(const Replay& replay, std::span<const Search> searches) = 0;
  /// Asks the engine to end.
  virtual void take_leave() = 0;
};

}  // namespace kifu::engine
