#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "run/pipeline/cut_ahead.hpp"
#include "run/pipeline/input_reader.hpp"
#include "run/pipeline/totals.hpp"

namespace kifu {

/// Enough work to be worth handing to a thread. In input order, the games come first, then the stretch or the files.
struct Batch {
  /// Games cut from a large file or an archive.
  std::vector<RawGame> games;
  std::deque<std::string> game_bytes;
  std::optional<Stretch> stretch;
  /// Files, and slices of zips, that the thread opens itself, so that reading them is parallel too.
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
  Feeder(const RunOptions& options, const Workers& workers)
      : options_{options}, workers_{workers}, lister_{options.inputs, workers} {}

  bool next(Batch& batch);
  /// Adds what it has not read.
  void count_unread(Totals& totals) const;

 private:
  bool deals_singly() const { return options_.nodes_searched != nullptr; }
  bool next_input(Input& input);
  /// These return how many bytes they have added to the batch.
  std::uint64_t take_input(Input input, Batch& batch);
  std::uint64_t take_from_stream(InputReader& stream, Batch& batch);

  const RunOptions& options_;
  Workers workers_;
  FileLister lister_;
  std::deque<Input> zip_slices_;
  std::optional<InputReader> stream_;
  std::optional<CutAhead> cut_ahead_;
  std::uint64_t stream_size_ = 0;
  std::uint64_t bytes_done_ = 0;
  Totals unread_;
};

}  // namespace kifu
