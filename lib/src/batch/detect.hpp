#pragma once

#include <string_view>

#include "batch/options.hpp"
#include "text/charset.hpp"

namespace kifu {

/// The format of a file that starts with `head`; null if it is none. The extension of `name` only breaks ties.
const Format* detect_format(std::string_view head, std::string_view name, const BatchOptions& options,
                            Charsets& charsets);

}  // namespace kifu
