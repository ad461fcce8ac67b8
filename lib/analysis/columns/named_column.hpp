#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/columns/column.hpp"

namespace kifu {

/// A column as a user names it: one of the table, or `header:KEY`.
class NamedColumn {
 public:
  /// Throws `std::invalid_argument`, with the nearest name, for one that does not exist.
  explicit NamedColumn(std::string_view name);

  const std::string& name() const { return name_; }
  const Column& column() const { return *column_; }
  /// The KEY of `header:KEY`; empty for a column of the table.
  std::string_view header_key() const;
  /// The headers that give it its value; none if it is worked out.
  std::vector<std::string_view> header_keys(GameKind game) const;
  Cell value(const GameRow& row) const;

 private:
  std::string name_;
  const Column* column_;  // NOLINT(modernize-use-default-member-init): its first value is private to the source file
};

std::vector<NamedColumn> default_columns();
/// Throws `std::invalid_argument` if one of them makes sense only with `--player`.
void expect_no_need_of_player(const NamedColumn& column);

/// Its value comes from the moves up to the first illegal one.
bool needs_replay(const NamedColumn& named);

}  // namespace kifu
