#pragma once

#include "document/checked_game.hpp"
#include "run/copies/copy_finder.hpp"

namespace kifu {

/// Makes the findings of `conflicting-copy`. It takes games in input order.
class ConflictFinder {
 public:
  /// Adds a finding if a copy that disagrees has come before.
  void check(CheckedGame& game);

 private:
  CopyFinder copies_;
};

}  // namespace kifu
