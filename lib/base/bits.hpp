#pragma once

#include <cstdint>

namespace kifu::go {

/// For arithmetic in place of a branch. What stands around a move is too random for a processor to predict.
constexpr unsigned bit(bool condition) { return static_cast<unsigned>(condition); }

}  // namespace kifu::go
