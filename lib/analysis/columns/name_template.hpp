#pragma once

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

 private:
  struct Piece {
    std::string text;
    std::optional<NamedColumn> column;
  };

  std::vector<Piece> pieces_;
};

}  // namespace kifu
