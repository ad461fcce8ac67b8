#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/columns/named_column.hpp"

namespace kifu {

/// A file name with columns in braces: `{year}/{black}-{white}`.
class NameTemplate {
 public:
  /// Throws `std::invalid_argument`.
  explicit NameTemplate(std::string_view text);

  /// A relative path without that extension (`.sgf`). It is safe on Linux, macOS and Windows, and only the template's
  /// own slashes make folders.
  std::string stem_for(const GameRow& game, std::string_view extension) const;
  /// Throws `std::invalid_argument` if one of its columns makes sense only with `--player`.
  void expect_no_need_of_player() const;

  enum class Fit : std::uint8_t {
    none,
    /// A column such as `event` may have any text.
    as_any_text,
    by_form,
  };
  /// Whether some game could get that name for one part of its path, counted from 0.
  Fit fit_of(std::size_t part, std::string_view name) const;

 private:
  struct Piece {
    std::string text;
    std::optional<NamedColumn> column;
  };

  std::vector<Piece> pieces_;
};

}  // namespace kifu
