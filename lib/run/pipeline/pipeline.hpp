#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "document/game_reader.hpp"
#include "run/pipeline/run_options.hpp"
#include "run/pipeline/totals.hpp"
#include "system/terminal.hpp"

namespace kifu {

/// Text that waits for its turn.
struct Output {
  /// Writes both and empties them.
  void write();

  std::string standard_output;
  std::string standard_error;
};

/// A tool's work on a run of consecutive games.
class Part : public Output {
 public:
  Part() = default;
  Part(const Part&) = delete;
  Part& operator=(const Part&) = delete;
  virtual ~Part() = default;

  /// Called on any thread, for each game in turn.
  virtual void add(const LoadedGame& game) = 0;
  /// Called in the place of `add` for a file that the system could not read, or not to its end.
  virtual void add_failure(const RawGame& /*raw*/) {}
  /// Called in the place of `add` for a game that a list has not chosen.
  virtual void skip(const RawGame& /*raw*/) {}
  /// Called for one part at a time, in input order, before its text is written.
  virtual void finish() {}
};

/// Reads and checks every game of the inputs in parallel, with a bounded number in flight, and writes what the parts
/// make of them in input order. Throws `Failure` if standard output cannot be written.
Totals run_pipeline(const RunOptions& options, std::string_view tool,
                    const std::function<std::unique_ptr<Part>()>& new_part);

std::size_t thread_count(const RunOptions& options);
/// Calls `work` with each number below `count`, on as many threads as the options allow.
void for_each_in_parallel(const RunOptions& options, std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace kifu
