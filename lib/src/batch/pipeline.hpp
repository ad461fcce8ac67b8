#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "batch/game_reader.hpp"
#include "batch/options.hpp"
#include "batch/totals.hpp"

namespace kifu {

/// A tool's work on a run of consecutive games.
class Part {
 public:
  Part() = default;
  Part(const Part&) = delete;
  Part& operator=(const Part&) = delete;
  virtual ~Part() = default;

  /// Called on any thread, for each game in turn.
  virtual void add(const JudgedGame& game) = 0;
  /// Called in the place of `add` for a file that the system could not read, or not to its end.
  virtual void add_failure(const Piece& /*piece*/) {}
  /// Called for one part at a time, in input order, before its text is written.
  virtual void finish() {}

  std::string standard_output;
  std::string standard_error;
};

/// Reads and judges every game of the inputs in parallel, with a bounded number in flight, and writes what the parts
/// make of them in input order. Throws `std::system_error` if standard output cannot be written.
Totals run_batch(const BatchOptions& options, std::string_view tool,
                 const std::function<std::unique_ptr<Part>()>& new_part);

/// Throws `std::system_error` if it cannot.
void write_standard_output(std::string_view text);
void write_standard_error(std::string_view text);

}  // namespace kifu
