#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "batch/game_reader.hpp"
#include "batch/options.hpp"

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

struct Totals {
  std::uint64_t files = 0;
  std::uint64_t games = 0;
  /// Games, or files in place of games, that could not be read to the end.
  std::uint64_t unreadable = 0;

  /// Paths that the system could not read.
  std::uint64_t failures = 0;
  /// Files in folders and archives that were not taken for records.
  std::uint64_t passed_over = 0;
  /// An exclusion or the shard kept a file out.
  bool has_skipped = false;

  Totals& operator+=(const Totals& other);
};

/// Reads and judges every game of the inputs in parallel, with a bounded number in flight, and writes what the parts
/// make of them in input order. Throws `std::system_error` if standard output cannot be written.
Totals run_batch(const BatchOptions& options, std::string_view tool,
                 const std::function<std::unique_ptr<Part>()>& new_part);

/// Throws `std::system_error` if it cannot.
void write_standard_output(std::string_view text);
void write_standard_error(std::string_view text);

}  // namespace kifu
