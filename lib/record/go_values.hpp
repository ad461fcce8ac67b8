#pragma once

#include <string>
#include <string_view>

#include "base/strings.hpp"

/// The properties of a Go record are SGF's, whatever its format.
namespace kifu::go {

/// Plain text as the value of a property.
inline std::string escaped_value(std::string_view text) {
  std::string value;
  for (const char c : text) {
    if (c == ']' || c == '\\') value += '\\';
    value += c;
  }
  return value;
}

/// Whether the values of a property are points, rectangles or lines, or for `LB` start with a point.
constexpr bool holds_points(std::string_view name) {
  return is_one_of(
      name, {"AB", "AW", "AE", "CR", "MA", "SQ", "TR", "SL", "LB", "AR", "LN", "DD", "VW", "TB", "TW", "L", "M"});
}

}  // namespace kifu::go
