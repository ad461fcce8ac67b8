#pragma once

#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <set>

#include "record/assessment.hpp"

namespace kifu {

/// The searches of opening positions, for all the threads of a run with one kind of engine. Each was made alone, so
/// its result is the same whichever game asked first, and forgetting it costs only time.
class SharedOpenings {
 public:
  struct Key {
    /// Stands for the rules, the start and every move since, as engines look at the history too.
    std::uint64_t line = 0;
    std::uint64_t nodes = 0;
    int candidates = 1;

    auto operator<=>(const Key&) const = default;
  };

  /// Beyond that many searches, it forgets the one that was used longest ago.
  explicit SharedOpenings(std::size_t capacity = 20'000) : capacity_{capacity} {}

  /// Calls `search` unless the result is known, or another thread is about to have it. A search that throws leaves
  /// nothing behind.
  Assessment find_or_search(const Key& key, const std::function<Assessment()>& search);

 private:
  struct Entry {
    Key key;
    Assessment assessment;
  };

  void remember(const Key& key, const Assessment& assessment);

  std::size_t capacity_;
  std::mutex mutex_;
  std::condition_variable search_ended_;
  std::set<Key> being_searched_;
  /// The last used comes first.
  std::list<Entry> entries_;
  std::map<Key, std::list<Entry>::iterator> places_;
};

}  // namespace kifu
