#pragma once

#include <cstdint>

namespace kifu::go {

/// For arithmetic in place of a branch. What stands around a move is too random for a processor to predict.
constexpr unsigned bit(bool condition) { return static_cast<unsigned>(condition); }

/// As `std::popcount`, which is a call into a library where the processor may lack the instruction.
constexpr int count_bits(std::uint64_t bits) {
  bits -= bits >> 1U & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + (bits >> 2U & 0x3333333333333333U);
  return static_cast<int>(((bits + (bits >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56U);
}

}  // namespace kifu::go
