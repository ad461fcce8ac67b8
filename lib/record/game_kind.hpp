#pragma once

#include <cstdint>
#include <string_view>

#include "base/language.hpp"

namespace kifu {

enum class GameKind : std::uint8_t { go, shogi };

constexpr std::string_view name_of(GameKind game) { return game == GameKind::go ? "go" : "shogi"; }

constexpr Words words_for(GameKind game) { return game == GameKind::go ? Words{"go", "囲碁"} : Words{"shogi", "将棋"}; }

}  // namespace kifu
