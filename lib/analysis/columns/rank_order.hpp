#pragma once

#include <optional>
#include <string_view>

#include "record/record.hpp"

namespace kifu {

/// A number that rises from the weakest kyu through the amateur dan ranks to the professional ones. In Go, a dan in
/// kanji numerals is a professional's. Nothing for a text that is no rank.
std::optional<double> rank_order(std::string_view rank, GameKind game);

}  // namespace kifu
