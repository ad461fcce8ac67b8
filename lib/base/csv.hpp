#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kifu {

/// The fields of one line of CSV; nothing if its quotation marks are wrong.
std::optional<std::vector<std::string>> csv_fields(std::string_view line, char separator);

}  // namespace kifu
