#include "batch/feeder.hpp"

#include "batch/containers.hpp"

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

void Feeder::count_unread(Totals& totals) const {
  totals += unread_;
  totals.add_unread(walker_);
}

bool Feeder::next(Work& work) {
  std::uint64_t bytes = 0;
  while (work.pieces.size() + work.small_files.size() < most_items && bytes < most_bytes) {
    if (stream_) {
      if (!work.small_files.empty()) break;
      if (Piece piece; stream_->next(piece)) {
        piece.bytes = work.piece_bytes.emplace_back(piece.bytes);
        bytes += piece.bytes.size();
        work.pieces.push_back(std::move(piece));
        continue;
      }
      unread_.add_unread(stream_->files());
      bytes_done_ += stream_size_;
      stream_.reset();
    }
    Input input;
    if (!walker_.next(input)) break;
    const std::uint64_t size = input.failure.empty() ? input.size().value_or(0) : 0;
    if (is_small(input)) {
      bytes += size;
      bytes_done_ += size;
      work.small_files.push_back(std::move(input));
    } else {
      stream_size_ = size;
      stream_.emplace(std::move(input), options_);
    }
  }
  const bool is_mid_stream = options_.shows_progress && stream_ && work.small_files.empty();
  work.bytes_done = bytes_done_ + (is_mid_stream ? stream_->bytes_read() : 0);
  return !work.pieces.empty() || !work.small_files.empty();
}

}  // namespace kifu
