#include "run/feeder.hpp"

#include "system/containers.hpp"

namespace kifu {
namespace {

constexpr std::size_t most_items = 64;
constexpr std::uint64_t most_bytes = std::uint64_t{256} << 10;

/// What is packed may unfold into many games, so less of it counts as small.
bool is_small(const Input& input) {
  if (!input.failure.empty()) return true;
  const bool is_packed =
      has_archive_name(input.path) || without_compression_suffix(input.path).size() != input.path.size();
  return input.size() && input.status.size <= (is_packed ? 4096 : most_bytes);
}

}  // namespace

void Batch::take_some(const RunOptions& options, Totals& totals, const std::function<void(const RawGame&)>& take) {
  constexpr std::size_t most_bytes_at_once = std::size_t{2} << 20;
  for (const RawGame& raw : std::exchange(games, {})) take(raw);
  RawGame raw;
  for (std::size_t bytes = 0; bytes < most_bytes_at_once;) {
    if (!open_file) {
      if (next_file == small_files.size()) return;
      open_file.emplace(std::move(small_files[next_file++]), options);
    }
    if (open_file->next(raw)) {
      bytes += raw.bytes.size() + 256;
      take(raw);
    } else {
      totals.add_unread(open_file->files());
      open_file.reset();
    }
  }
}

void Feeder::count_unread(Totals& totals) const {
  totals += unread_;
  totals.add_unread(lister_);
}

bool Feeder::next(Batch& batch) {
  std::uint64_t bytes = 0;
  const bool deals_singly = options_.nodes_searched != nullptr;
  while (batch.games.size() + batch.small_files.size() < (deals_singly ? 1 : most_items) && bytes < most_bytes) {
    if (stream_) {
      if (!batch.small_files.empty()) break;
      if (RawGame raw; stream_->next(raw)) {
        raw.bytes = batch.game_bytes.emplace_back(raw.bytes);
        bytes += raw.bytes.size();
        batch.games.push_back(std::move(raw));
        continue;
      }
      unread_.add_unread(stream_->files());
      bytes_done_ += stream_size_;
      stream_.reset();
    }
    Input input;
    if (!lister_.next(input)) break;
    const std::uint64_t size = input.failure.empty() ? input.size().value_or(0) : 0;
    if (is_small(input) && !deals_singly) {
      bytes += size;
      bytes_done_ += size;
      batch.small_files.push_back(std::move(input));
    } else {
      stream_size_ = size;
      stream_.emplace(std::move(input), options_);
    }
  }
  const bool is_mid_stream = options_.shows_progress && stream_ && batch.small_files.empty();
  batch.bytes_done = bytes_done_ + (is_mid_stream ? stream_->bytes_read() : 0);
  return !batch.games.empty() || !batch.small_files.empty();
}

}  // namespace kifu
