#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "analysis/identity/comparison.hpp"
#include "analysis/identity/traced_game.hpp"
#include "system/shelf.hpp"

namespace kifu {

/// Finds the copies among games that come in input order. It keeps a sketch of each in memory, and the rest on a shelf.
class CopyFinder {
 public:
  struct Earlier {
    std::uint32_t game;
    int distance;
    GameTrace trace;
    std::string note;
  };
  struct Member {
    std::uint32_t game;
    Relation relation;
  };
  /// The best first, and then in input order.
  using Group = std::vector<Member>;

  /// Numbers the game, from 0, and returns the earlier ones that it is a copy of. `note` is whatever the caller
  /// wants back later.
  std::vector<Earlier> add(const TracedGame& game, std::string_view note);

  /// Calls `visit(const Group&)` in the order of each group's first game. A game without a copy is a group of one.
  void for_each_group(const std::function<void(const Group&)>& visit);
  std::string note_of(std::uint32_t game) const;

 private:
  /// Each game is joined to one other: its nearest copy that is no shorter. So a fragment that could be the start of
  /// two games does not make them one.
  struct Link {
    std::uint32_t game;
    int distance;
  };

  GameTrace trace_of(std::uint32_t game) const;
  void rank(Group& group) const;

  Shelf shelf_;
  std::string packed_;
  SketchIndex index_;
  std::deque<Link> links_;
};

}  // namespace kifu
