#pragma once

#include <cstdint>

namespace kifu {

/// A half-open range of bytes in the decoded text of one game.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

}  // namespace kifu
