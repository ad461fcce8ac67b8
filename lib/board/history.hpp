#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/hash.hpp"

namespace kifu {

/// The positions along one line of play, with constant-time look-up however long the line is.
class History {
 public:
  enum class Perpetual : std::uint8_t { none, by_last_mover, by_other_side };

  /// Empties it, for a line of at most `longest` positions.
  void reset(std::size_t longest) {
    size_ = 0;
    if (entries_.size() < longest) entries_.resize(longest);
    mask_ = std::bit_ceil(longest * 4) - 1;
    buckets_.assign(mask_ + 1, none);
  }

  std::size_t size() const { return size_; }

  /// Adds the position after a move, which gave check or did not, and returns how often it has now stood.
  int push(std::uint64_t key, bool is_check) {
    const auto ply = static_cast<std::uint32_t>(size_++);
    std::uint32_t& bucket = bucket_of(key);
    Entry& entry = entries_[ply];
    entry = {key, bucket, bucket, ply, 1, 0};
    if (is_check) entry.checks_in_a_row = 1 + (ply >= 2 ? entries_[ply - 2].checks_in_a_row : 0);
    for (std::uint32_t earlier = std::exchange(bucket, ply); earlier != none;
         earlier = entries_[earlier].next_in_bucket) {
      if (entries_[earlier].key != key) continue;
      entry.first_ply = entries_[earlier].first_ply;
      entry.occurrence = entries_[earlier].occurrence + 1;
      // Skipping the twin keeps a bucket short when one position recurs without end.
      if (earlier == entry.bucket_before) entry.next_in_bucket = entries_[earlier].next_in_bucket;
      return static_cast<int>(entry.occurrence);
    }
    return 1;
  }

  void truncate(std::size_t size) {
    for (; size_ > size; --size_) bucket_of(latest().key) = latest().bucket_before;
  }

  bool in_check() const { return latest().checks_in_a_row > 0; }
  /// How often the latest position has stood.
  int occurrence() const { return static_cast<int>(latest().occurrence); }
  /// After how many moves the latest position first stood.
  int first_occurrence() const { return static_cast<int>(latest().first_ply); }

  /// Whether the latest position stands for the fourth time, with one side giving check ever since the first.
  Perpetual perpetual_check() const {
    const Entry& last = latest();
    if (last.occurrence != 4) return Perpetual::none;
    const std::size_t moves_each = (size_ - 1 - last.first_ply) / 2;
    if (last.checks_in_a_row >= moves_each) return Perpetual::by_last_mover;
    return entries_[size_ - 2].checks_in_a_row >= moves_each ? Perpetual::by_other_side : Perpetual::none;
  }

 private:
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  struct Entry {
    std::uint64_t key;
    std::uint32_t next_in_bucket;
    std::uint32_t bucket_before;
    std::uint32_t first_ply;
    std::uint32_t occurrence;
    std::uint32_t checks_in_a_row;  // by the side that made this move
  };

  std::uint32_t& bucket_of(std::uint64_t key) { return buckets_[key & mask_]; }
  const Entry& latest() const { return entries_[size_ - 1]; }

  std::vector<Entry> entries_;
  std::size_t size_ = 0;
  std::vector<std::uint32_t> buckets_;
  std::size_t mask_ = 0;
};

}  // namespace kifu
