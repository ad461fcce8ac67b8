#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kifu::testing {

/// Gives any bytes to the parser of `player`, `rank`, `time`, `result`, `rules` or `evaluation`. Returns the promise
/// that was broken, which may be empty, or nothing for another name.
std::optional<std::string> exercise_header(std::string_view bytes, std::string_view type);

}  // namespace kifu::testing
