#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "analysis/mate/mate_solver.hpp"
#include "analysis/review/game_review.hpp"
#include "run/pipeline/mapping.hpp"
#include "run/pipeline/run_options.hpp"
#include "system/free_names.hpp"
#include "system/output_folder.hpp"

namespace kifu {

/// The folder of `--problems`.
class ProblemFolder {
 public:
  /// Makes the folder, or throws.
  ProblemFolder(const std::string& folder, const RunOptions& run) : run_{run}, folder_{folder} {}

  /// In input order. `mistakes` are the moves that have a row; each that has one clear answer becomes a file.
  void write(const RawGame& raw, const GameReview& review, std::span<const JudgedMove> mistakes, Output& output);

  std::uint64_t written() const { return written_; }
  std::uint64_t refused() const { return refused_; }

 private:
  /// No file is replaced: a name that another file has gets a number.
  void store(const RawGame& raw, int move, const std::string& bytes, Output& output);

  const RunOptions& run_;
  OutputFolder folder_;
  FreeNames names_;
  shogi::MateSolver solver_;
  std::uint64_t written_ = 0;
  std::uint64_t refused_ = 0;
};

}  // namespace kifu
