#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace kifu {

/// One value of a row: nothing, a text or a number.
using Cell = std::variant<std::monostate, std::string, std::int64_t, double>;

/// Empty for nothing.
inline std::string to_string(const Cell& cell) {
  if (const auto* whole = std::get_if<std::int64_t>(&cell)) return std::to_string(*whole);
  if (const auto* real = std::get_if<double>(&cell)) return fmt::format("{}", *real);
  const auto* text = std::get_if<std::string>(&cell);
  return text == nullptr ? "" : *text;
}

/// Nothing for an empty text.
inline Cell text_cell(std::string_view text) { return text.empty() ? Cell{} : Cell{std::string{text}}; }
template <typename Number>
Cell number_cell(Number number) {
  return static_cast<std::int64_t>(number);
}
inline Cell number_cell(double number) { return number; }
template <typename Number>
Cell number_cell(std::optional<Number> number) {
  return number ? number_cell(*number) : Cell{};
}

}  // namespace kifu
