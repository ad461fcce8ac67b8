#pragma once

#include <cstddef>

/// What one game may hold. docs/formats.md states these for users.
namespace kifu::limits {

inline constexpr std::size_t game_mebibytes = 128;
inline constexpr std::size_t game_bytes = game_mebibytes << 20;
inline constexpr std::size_t nodes = 16'000'000;
inline constexpr std::size_t values = 8'000'000;
inline constexpr std::size_t setup_points = 16'000'000;
inline constexpr std::size_t nesting = 500'000;
inline constexpr std::size_t findings = 10'000;

}  // namespace kifu::limits
