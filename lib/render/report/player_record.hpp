#pragma once

#include <array>
#include <string>
#include <vector>

#include "analysis/win_counts.hpp"
#include "base/language.hpp"

namespace kifu {

/// How the player of `--player` has fared.
class PlayerRecord {
 public:
  static constexpr std::array<Words, 6> columns{Words{"Side", "手番"}, {"Games", "対局"},
                                                {"Won", "勝ち"},       {"Lost", "負け"},
                                                {"Drawn", "引き分け"}, {"No result", "勝敗なし"}};

  void add(Color side, Winner winner) { by_side_.at(index_of(side)).add(winner); }

  /// One for each side and one for both; none if the player has no game.
  std::vector<std::vector<std::string>> rows(Language language) const;

 private:
  std::array<WinCounts, 2> by_side_;
};

}  // namespace kifu
