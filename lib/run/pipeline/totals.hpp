#pragma once

#include <chrono>
#include <cstdint>

#include "system/passed_over.hpp"

namespace kifu {

struct Totals {
  std::uint64_t files = 0;
  std::uint64_t games = 0;
  /// Games, or files in place of games, that could not be read to the end.
  std::uint64_t unreadable = 0;
  /// Paths that the system could not read.
  std::uint64_t failures = 0;
  PassedOver passed_over;
  bool has_left_to_other_shards = false;
  /// Spent in the stages that only one thread can run at a time. The benchmark reports it.
  std::chrono::steady_clock::duration serial_time{};

  /// From a `FileLister` or an `Unpacker`.
  template <typename Lister>
  void add_unread(const Lister& lister) {
    passed_over += lister.passed_over();
    has_left_to_other_shards = has_left_to_other_shards || lister.has_left_to_other_shards();
  }

  Totals& operator+=(const Totals& other) {
    files += other.files;
    games += other.games;
    unreadable += other.unreadable;
    failures += other.failures;
    passed_over += other.passed_over;
    has_left_to_other_shards = has_left_to_other_shards || other.has_left_to_other_shards;
    return *this;
  }
};

}  // namespace kifu
