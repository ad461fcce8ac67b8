#pragma once

#include <deque>
#include <string>

#include "analysis/identity/same_game.hpp"
#include "analysis/identity/twin_index.hpp"
#include "document/checked_game.hpp"

namespace kifu {

/// Makes the findings of `duplicate-game`. It takes games in input order.
class DuplicateFinder {
 public:
  /// Adds a finding if the game has come before.
  void check(CheckedGame& game);

 private:
  struct FirstCopy {
    std::string place;
    std::string file;
    std::string path;
    /// Its member and index.
    std::string within;
    KnownGame game;
  };

  /// Null if the game is the first of its kind.
  FirstCopy* find_earlier(std::uint64_t line, const GameIdentity& identity);

  std::deque<FirstCopy> first_copies_;
  TwinIndex index_;
};

}  // namespace kifu
