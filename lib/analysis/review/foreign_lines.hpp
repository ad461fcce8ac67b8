#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/review/standing.hpp"
#include "record/assessment.hpp"

/// The lines that other programs write into records. Each is cut where it stops being legal.
namespace kifu {

/// `▲７六歩(77) △同　銀`, `+7776FU -3334FU` or `7g7f 3c3d`, as USI.
std::vector<std::string> shogi_line_in(std::string_view text, const Standing& from);

/// The candidates in KaTrain's `KT` or Lizzie's `LZ`, the best first.
std::vector<Continuation> go_candidates_in(const Property& property, const Standing& from);

}  // namespace kifu
