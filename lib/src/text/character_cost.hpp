#pragma once

#include <cstddef>
#include <string_view>

#include "text/encoding.hpp"
#include "text/utf8.hpp"

namespace kifu {

/// How surprising it is, in bits, to meet `character` at `bytes[at]` in a record saved in `encoding`.
int character_cost(Encoding encoding, Character character, std::string_view bytes, std::size_t at);

}  // namespace kifu
