#include "analysis/solve/shogi/bitboard.hpp"

namespace kifu::shogi::mate {

const Tables tables;

}  // namespace kifu::shogi::mate
