#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "analysis/search/tally.hpp"

/// What the rows of `kifu-find --next` and of a book have in common.
namespace kifu {

inline constexpr std::array<std::string_view, 9> continuation_keys{
    "play", "games", "black_wins", "white_wins", "draws", "first_date", "last_date", "color", "times"};

/// Calls `use` with a value for each of those keys.
void with_continuation_values(std::string_view play, std::optional<Color> color, const Tally& tally, const auto& use) {
  const auto text_of = [](PackedDate packed_date) {
    const std::optional<Date> date = unpacked(packed_date);
    return date ? std::optional{to_string(*date)} : std::nullopt;
  };
  use(play, tally.games, tally.black_wins, tally.white_wins, tally.draws, text_of(tally.first_date),
      text_of(tally.last_date), color ? std::optional{name_of(*color)} : std::nullopt, tally.times);
}

}  // namespace kifu
