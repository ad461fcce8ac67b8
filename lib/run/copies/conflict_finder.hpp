#pragma once

#include "document/checked_game.hpp"
#include "system/shelf.hpp"

namespace kifu {

/// Makes the findings of `conflicting-copy`. It takes games in input order.
class ConflictFinder {
 public:
  /// Adds a finding if a copy that disagrees has come before.
  void check(CheckedGame& game);

 private:
  /// The trace, name and fingerprint of each game that says something new.
  Shelf shelf_;
  CopyIndex index_;
};

}  // namespace kifu
