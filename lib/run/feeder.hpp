#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "run/input_reader.hpp"
#include "run/totals.hpp"

namespace kifu {

/// Enough work to be worth handing to a thread. The games come before the files in input order.
struct Batch {
  /// Games cut from a large file or an archive.
  std::vector<RawGame> games;
  std::deque<std::string> game_bytes;
  /// Files that the thread opens itself, so that reading them is parallel too.
  std::vector<Input> small_files;
  /// How much of the whole input is done once this is.
  std::uint64_t bytes_done = 0;

  /// Passes on its next games. A tiny file can unpack into any number, so it stops after a few megabytes of them.
  void take_some(const RunOptions& options, Totals& totals, const std::function<void(const RawGame&)>& take);
  /// Whether `take_some` has stopped early.
  bool has_more() const { return open_file.has_value(); }

  std::size_t next_file = 0;
  std::optional<InputReader> open_file;
};

/// The serial start of the pipeline. How it groups the inputs does not depend on the number of threads.
class Feeder {
 public:
  explicit Feeder(const RunOptions& options) : options_{options}, lister_{options.inputs} {}

  bool next(Batch& batch);
  /// Adds what it has not read.
  void count_unread(Totals& totals) const;

 private:
  const RunOptions& options_;
  FileLister lister_;
  std::optional<InputReader> stream_;
  std::uint64_t stream_size_ = 0;
  std::uint64_t bytes_done_ = 0;
  Totals unread_;
};

}  // namespace kifu
