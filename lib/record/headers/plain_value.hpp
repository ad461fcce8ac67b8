#pragma once

#include <string_view>

#include "base/date.hpp"

/// Whether a header in a dialect says nothing that its standard form would lose, so that it may be rewritten.
namespace kifu {

/// `date` is what the text was read as.
bool is_plain_date(std::string_view text, const Date& date);
bool is_plain_komi(std::string_view text);
bool is_plain_result(std::string_view text);

}  // namespace kifu
