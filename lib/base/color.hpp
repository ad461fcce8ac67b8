#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kifu {

/// A side, in either game. In shogi, black is sente or shitate.
enum class Color : std::uint8_t { black, white };

inline constexpr std::array both_colors{Color::black, Color::white};

constexpr Color opponent(Color color) { return static_cast<Color>(static_cast<unsigned>(color) ^ 1U); }
constexpr std::size_t index_of(Color color) { return static_cast<std::size_t>(color); }
constexpr std::string_view name_of(Color color) { return color == Color::black ? "black" : "white"; }

}  // namespace kifu
