#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "base/language.hpp"
#include "document/checked_game.hpp"
#include "run/pipeline/run_options.hpp"

namespace kifu {

/// Makes the repairs of `--fix`, a file at a time. It holds a file's games back until it knows whether the file could
/// be written, since their findings stand if it could not.
class Fixer {
 public:
  explicit Fixer(const RunOptions& options) : options_{options} {}

  /// Takes games in input order, and returns those that are done, without the findings that have been repaired.
  std::vector<CheckedGame> add(CheckedGame game, std::string& errors);
  /// The same for a game that the run has not chosen, which stays as it is.
  std::vector<CheckedGame> pass_over(const RawGame& raw, std::string& errors);
  /// The games of a file that could not be read to its end, which is not repaired.
  std::vector<CheckedGame> give_up() { return std::exchange(held_, {}); }

  /// `fixed 3 findings in 2 files`
  Phrase summary() const;
  bool has_failed() const { return has_failed_; }

 private:
  void finish_file(std::vector<CheckedGame>& done, std::string& errors);
  void repair_file() const;

  const RunOptions& options_;
  std::vector<CheckedGame> held_;
  std::uint64_t files_ = 0;
  std::uint64_t findings_ = 0;
  bool has_failed_ = false;
};

}  // namespace kifu
