#pragma once

#include <cstdint>

#include "record/findings.hpp"

namespace kifu {

/// `line` is that of the move in its file.
Phrase hint_message(const Hint& hint, std::uint64_t line);

}  // namespace kifu
