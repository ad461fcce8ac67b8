#pragma once

#include <optional>
#include <string_view>

#include "record/record.hpp"

namespace kifu {

/// From floodgate's `black_rate:` remark, from a header, or else the `Player`'s own.
std::optional<double> rating_of(const Record& record, Color side);
/// Only the one in floodgate's remark, for a format that holds no remarks.
std::string_view rating_in_remark(const Record& record, Color side);
constexpr std::string_view rating_header(Color side) { return side == Color::black ? "先手レート" : "後手レート"; }

}  // namespace kifu
