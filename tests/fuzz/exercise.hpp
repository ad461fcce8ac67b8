#pragma once

#include <string>
#include <string_view>

namespace kifu::testing {

/// Takes any bytes through cutting, reading, checking, tagging, every output and every writer, with all rules on.
/// `format` may be `any`. Returns the promise that was broken, or nothing.
std::string exercise(std::string_view bytes, std::string_view format);

}  // namespace kifu::testing
