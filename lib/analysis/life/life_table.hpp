#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "analysis/life/window.hpp"

namespace kifu::go::life {

using Number = std::uint32_t;
inline constexpr Number infinite = 1U << 30U;

/// A range of `Situation::threat_balance`.
struct Balances {
  std::int8_t least = std::numeric_limits<std::int8_t>::min();
  std::int8_t most = std::numeric_limits<std::int8_t>::max();

  bool contains(std::int8_t balance) const { return least <= balance && balance <= most; }
  Balances shared_with(Balances other) const { return {std::max(least, other.least), std::min(most, other.most)}; }
};

/// What is known of a position, in the terms of the side to move.
struct Knowledge {
  /// Once it is decided: the result holds whatever stands outside this.
  Points zone = 0;
  std::uint64_t key = 0;
  /// The proof numbers of a win and of a loss.
  Number win = 1;
  Number loss = 1;
  /// How many nodes were spent on it.
  std::uint32_t work = 0;
  /// The move that wins, or that holds out longest.
  Spot move = no_spot;
  /// A result by repetition is stored for some path to it.
  bool may_repeat = false;
  /// All of them, for a result that no ko plays a part in.
  Balances holds_for;

  bool is_open() const { return win != 0 && loss != 0; }
};

/// It starts small and grows to a fixed size. From then on, what was cheapest to learn gives way.
class LifeTable {
 public:
  static constexpr std::size_t capacity = std::size_t{1} << 21U;

  void clear() { resize(512); }
  void prefetch(std::uint64_t key) const { __builtin_prefetch(&tags_[place_of(key)]); }

  const Knowledge* find(std::uint64_t key, std::int8_t balance) const {
    const Knowledge* found = nullptr;
    for (std::size_t place = place_of(key), end = place + bucket_size; place < end; ++place) {
      if (!is_at(place, key, balance)) continue;
      found = &entries_[place];
      if (!found->is_open()) break;
    }
    return found;
  }

  void store(const Knowledge& knowledge, std::int8_t balance) {
    if (stored_ * 3 > tags_.size() && tags_.size() < capacity) grow();
    put(knowledge, balance);
  }

 private:
  static constexpr std::size_t bucket_size = 8;

  std::size_t place_of(std::uint64_t key) const { return key * bucket_size & (tags_.size() - 1); }
  /// Most positions that are asked for are not there, which these show without a look at the entries.
  static std::uint8_t tag_of(std::uint64_t key) {
    return static_cast<std::uint8_t>(std::max<std::uint64_t>(key >> 56U, 1));
  }

  bool is_at(std::size_t place, std::uint64_t key, std::int8_t balance) const {
    return tags_[place] == tag_of(key) && entries_[place].key == key && entries_[place].holds_for.contains(balance);
  }

  void put(const Knowledge& knowledge, std::int8_t balance) {
    std::size_t chosen = place_of(knowledge.key);
    for (std::size_t place = chosen, end = place + bucket_size; place < end; ++place) {
      if (tags_[place] == 0 || is_at(place, knowledge.key, balance)) {
        stored_ += tags_[place] == 0 ? 1U : 0U;
        chosen = place;
        break;
      }
      if (entries_[place].work < entries_[chosen].work) chosen = place;
    }
    entries_[chosen] = knowledge;
    tags_[chosen] = tag_of(knowledge.key);
  }

  void grow() {
    std::vector<Knowledge> old;
    old.reserve(stored_);
    for (std::size_t place = 0; place < tags_.size(); ++place) {
      if (tags_[place] != 0) old.push_back(entries_[place]);
    }
    resize(tags_.size() * 4);
    for (const Knowledge& knowledge : old) put(knowledge, knowledge.holds_for.least);
  }

  /// An entry without a tag is never read, so the memory of earlier searches need not be cleared.
  void resize(std::size_t size) {
    if (entries_.size() < size) {
      entries_ = std::vector<Knowledge>{};
      entries_.resize(size);
    }
    tags_.assign(size, 0);
    stored_ = 0;
  }

  std::vector<Knowledge> entries_;
  std::vector<std::uint8_t> tags_;
  std::size_t stored_ = 0;
};

}  // namespace kifu::go::life
