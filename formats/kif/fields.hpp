#pragma once

#include <string>
#include <string_view>

#include "record/format.hpp"

/// What hints and repairs need to know of a KIF line.
namespace kifu::kif {

std::string spell(const MoveToSpell& move);
Span number_of(std::string_view text, Span move);
Span total_of(std::string_view text, Span move);

}  // namespace kifu::kif
