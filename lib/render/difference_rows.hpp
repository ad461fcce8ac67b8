#pragma once

#include <array>
#include <string>

#include "analysis/contents/difference.hpp"
#include "document/raw_game.hpp"
#include "render/rows.hpp"
#include "render/style.hpp"

/// What kifu-diff says about two records, as text or as a line of JSON.
namespace kifu {

using GamePair = std::array<const RawGame*, 2>;

/// `is_turned` says that the second record was turned to lie as the first does.
std::string difference_as(RowFormat format, GamePair games, const Difference& difference, bool is_turned,
                          const Style& style);
/// For a Go record and a shogi record.
std::string other_kinds_as(RowFormat format, GamePair games, GameKind first, Language language);
/// For a game that has none to be compared with.
std::string lone_game_as(RowFormat format, const RawGame& game, bool is_in_first, Language language);

}  // namespace kifu
