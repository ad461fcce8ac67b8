#include "analysis/mate/bitboard.hpp"

namespace kifu::shogi::mate {

const Tables tables;

}  // namespace kifu::shogi::mate
