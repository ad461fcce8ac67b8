#pragma once

#include <cstddef>
#include <cstdint>

namespace kifu {

/// A half-open range of bytes in the decoded text of one game.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

constexpr Span span_between(std::size_t begin, std::size_t end) {
  return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
}

}  // namespace kifu
