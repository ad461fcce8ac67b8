#pragma once

#include <optional>
#include <string_view>

#include "record/headers/rank.hpp"

namespace kifu {

/// One side's player. The text is taken apart only when a part is asked for.
struct Player {
  /// The header that names the player, as written, with whatever stands around the name.
  std::string_view text;
  /// From a header of its own. `given_rank` also looks beside the name.
  Rank rank;

  /// The part of the text that is no rank, title, rating or club. It is empty only if the text is.
  std::string_view name() const;
  /// From its header, or else the rank and titles beside the name.
  Rank given_rank() const;
  /// From a rank that is a number, or from a text such as `abc(1729)`. `rating_of` also asks the other headers.
  std::optional<double> rating() const;
};

/// For formats that keep a place for the rank, so that what stands there is one, however it is spelled: `tom (3D)`.
Player player_with_rank_in_brackets(std::string_view text);
/// The same for `tom 3D*`.
Player player_with_rank_as_last_word(std::string_view text);

}  // namespace kifu
