#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "batch/input_reader.hpp"

namespace kifu {

/// Enough work to be worth handing to a thread. The pieces come before the files in input order.
struct Work {
  /// Games cut from a large file or an archive.
  std::vector<Piece> pieces;
  std::deque<std::string> piece_bytes;
  /// Files that the thread opens itself, so that reading them is parallel too.
  std::vector<Input> small_files;
  /// How much of the whole input is done once this is.
  std::uint64_t bytes_done = 0;
};

/// The serial start of the pipeline. How it groups the inputs does not depend on the number of threads.
class Feeder {
 public:
  explicit Feeder(const BatchOptions& options) : options_{options}, walker_{options} {}

  bool next(Work& work);
  bool has_skipped() const { return has_skipped_ || walker_.has_skipped(); }

  std::uint64_t passed_over() const { return passed_over_ + walker_.passed_over(); }

 private:
  const BatchOptions& options_;
  Walker walker_;
  Charsets charsets_;
  std::optional<InputReader> stream_;
  std::uint64_t stream_size_ = 0;
  std::uint64_t bytes_done_ = 0;
  bool has_skipped_ = false;
  std::uint64_t passed_over_ = 0;
};

}  // namespace kifu
