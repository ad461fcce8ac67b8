#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/color.hpp"
#include "record/game_kind.hpp"

namespace kifu {

/// What a property is about, whatever its game and its key.
enum class Role : std::uint8_t {
  none,
  black_name,
  white_name,
  black_rank,
  white_rank,
  event,
  place,
  date,
  time_limit,
  rules,
  handicap,
  komi,
  /// In shogi, only who won.
  result,
  /// How a shogi game ended.
  ending,
  comment,
};

constexpr Role name_role(Color side) { return side == Color::black ? Role::black_name : Role::white_name; }

/// SGF's names for Go, and KIF's keys for shogi. Of several, the first counts, and a new header gets it.
std::span<const std::string_view> keys_of(Role role, GameKind game);
/// For a key of either game.
Role role_of(std::string_view key);

}  // namespace kifu
