#pragma once

#include <string_view>

#include "base/encoding.hpp"
#include "record/format.hpp"

namespace kifu {

/// The format of a file that starts with `head`; null if it is none. The extension of `name` only breaks ties.
const Format* detect_format(Formats formats, std::string_view head, std::string_view name,
                            const std::optional<Encoding>& encoding);

}  // namespace kifu
