#pragma once

#include <optional>
#include <string_view>

#include "record/headers/rank.hpp"

namespace kifu {

/// One side's player. The text is taken apart only when a part is asked for.
struct Player {
  /// The header that names the player, as written, with whatever stands around the name.
  std::string_view text;
  Rank rank;

  /// The start of the text, without the rank at its end.
  std::string_view name() const;
  /// From a rank that is a number, or from a text such as `abc(1729)`. `rating_of` also asks the other headers.
  std::optional<double> rating() const;
};

/// The rank at the end of a shogi player's name, such as 青野一歩 七段 or 白川(3級).
Rank rank_in_name(std::string_view name);
/// The last word of a text such as `tom 3D*`, if it looks like a rank.
Rank rank_in_last_word(std::string_view text);

}  // namespace kifu
