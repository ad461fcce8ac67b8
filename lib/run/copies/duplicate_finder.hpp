#pragma once

#include <string>
#include <unordered_map>
#include <vector>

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
    GameIdentity identity;
  };

  /// Null if the game is the first of its kind, which it is then noted as.
  const FirstCopy* find_earlier(FirstCopy game);

  /// By key, and for short games also by key and particulars.
  std::unordered_map<std::string, std::vector<FirstCopy>> first_copies_;
};

}  // namespace kifu
