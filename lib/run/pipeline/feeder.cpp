#include "run/pipeline/feeder.hpp"

#include "system/containers.hpp"

namespace kifu {
namespace {

constexpr std::size_t most_items = 64;
constexpr std::uint64_t most_bytes = std::uint64_t{256} << 10;

/// What is packed may unfold into many games, so less of it counts as small.
bool is_small(const Input& input) {
  if (!input.failure.empty()) return true;
  if (input.slice) return input.slice->unpacked_size <= 4 * most_bytes;
  const bool is_packed =
      has_archive_name(input.path) || without_compression_suffix(input.path).size() != input.path.size();
  return input.size() && input.status.size <= (is_packed ? 4096 : most_bytes);
}

/// None where the file cannot be opened, which its reader then reports.
std::vector<ZipSlice> slices_of(const Input& input) {
  try {
    return slices_of_zip(FileSource{input.path});
  } catch (const std::system_error&) {
    return {};
  }
}

}  // namespace

void Batch::take_some(const RunOptions& options, Totals& totals, const std::function<void(const RawGame&)>& take) {
  constexpr std::size_t most_bytes_at_once = std::size_t{2} << 20;
  for (const RawGame& raw : std::exchange(games, {})) take(raw);
  if (stretch) stretch->for_each_game(take);
  stretch.reset();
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

bool Feeder::next_input(Input& input) {
  if (zip_slices_.empty()) {
    if (!lister_.next(input)) return false;
    if (is_small(input) || !input.size()) return true;
    for (ZipSlice& slice : slices_of(input))
      zip_slices_.emplace_back(input).slice = std::make_shared<const ZipSlice>(std::move(slice));
    if (zip_slices_.empty()) return true;
  }
  input = std::move(zip_slices_.front());
  zip_slices_.pop_front();
  return true;
}

std::uint64_t Feeder::take_input(Input input, Batch& batch) {
  const std::uint64_t file_size = input.failure.empty() ? input.size().value_or(0) : 0;
  const std::uint64_t size = input.slice ? input.slice->packed_size : file_size;
  if (!is_small(input) || deals_singly()) {
    stream_size_ = size;
    stream_.emplace(std::move(input), options_);
    return 0;
  }
  const std::uint64_t work = input.slice ? input.slice->unpacked_size : size;
  bytes_done_ += size;
  batch.small_files.push_back(std::move(input));
  return work;
}

std::uint64_t Feeder::take_from_stream(InputReader& stream, Batch& batch) {
  if (cut_ahead_) batch.stretch = cut_ahead_->next();
  if (batch.stretch) return most_bytes;
  RawGame raw;
  if (!stream.next(raw)) {
    unread_.add_unread(stream.files());
    bytes_done_ += stream_size_;
    stream_.reset();
    return 0;
  }
  if (deals_singly() || !CutAhead::can_follow(raw)) {
    cut_ahead_.reset();
  } else if (!cut_ahead_) {
    cut_ahead_.emplace(stream, raw, options_.settings.encoding, workers_);
  }
  raw.bytes = batch.game_bytes.emplace_back(raw.bytes);
  return batch.games.emplace_back(std::move(raw)).bytes.size();
}

bool Feeder::next(Batch& batch) {
  const auto items = [&batch] { return batch.games.size() + batch.small_files.size(); };
  for (std::uint64_t bytes = 0; items() < (deals_singly() ? 1 : most_items) && bytes < most_bytes;) {
    if (stream_) {
      if (!batch.small_files.empty()) break;
      bytes += take_from_stream(*stream_, batch);
    } else {
      Input input;
      if (!next_input(input)) break;
      bytes += take_input(std::move(input), batch);
    }
  }
  const bool is_mid_stream = options_.shows_progress && stream_ && batch.small_files.empty();
  batch.bytes_done = bytes_done_ + (is_mid_stream ? stream_->bytes_read() : 0);
  return items() > 0 || batch.stretch;
}

}  // namespace kifu
