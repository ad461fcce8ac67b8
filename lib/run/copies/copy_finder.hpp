#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "analysis/identity/comparison.hpp"
#include "analysis/identity/same_game.hpp"
#include "analysis/identity/traced_game.hpp"
#include "system/shelf.hpp"

namespace kifu {

/// Sorts records into games. It takes all of them first, and then goes through them in an order that depends only on
/// what they hold, so their order and their names change no group.
class CopyFinder {
 public:
  struct Member {
    std::uint32_t game;
    Relation relation;
  };
  /// The best first, and then from the longest down.
  using Group = std::vector<Member>;

  /// Numbers the record, from 0. `digest` is a hash of its bytes, and `note` is whatever the caller wants back later.
  std::uint32_t add(const TracedGame& game, std::uint64_t digest, std::string_view note);

  /// Once, after the last `add`. The groups come in the order of their first records. A record without a copy is a
  /// group of one.
  void for_each_group(const std::function<void(const Group&)>& visit);
  /// Any thread may ask these, while none adds.
  std::string note_of(std::uint32_t game) const { return notes_.at(game); }
  TracedGame traced(std::uint32_t game) const;
  /// A record can fit several games, if it has few headers or few moves. These lead the groups that it did not join.
  std::vector<std::uint32_t> other_leaders_for(std::uint32_t game) const;
  std::uint32_t leader_of(std::uint32_t game) const { return leaders_[game]; }

 private:
  struct Standing {
    std::uint32_t moves;
    bool is_legal;
    std::uint32_t richness;
    std::uint32_t game;
    std::uint64_t line;
    std::uint64_t digest;
  };

  /// The first record of the group that it fits best, or its own number.
  std::uint32_t choose_leader(const TracedGame& record, std::uint32_t game, const CopyIndex& index);
  void join_groups();
  void rank(Group& group) const;

  Shelf traces_;
  Shelf notes_;
  std::deque<Standing> standings_;
  /// For each record, the longest of its group. Every member is a copy of that one.
  std::vector<std::uint32_t> leaders_;
  /// By leader, for the groups that have more than one record.
  std::map<std::uint32_t, KnownGame> known_;
  std::multimap<std::uint32_t, std::uint32_t> other_leaders_;
};

}  // namespace kifu
