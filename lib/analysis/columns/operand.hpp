#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

#include "analysis/columns/named_column.hpp"

namespace kifu {

/// One value of a condition, read as its column's type asks.
class Operand {
 public:
  /// Throws `UsageError` for a value that the column cannot be compared with. One that is only tested for equality may
  /// be a text where an amount is usual, such as the rank `insei`.
  Operand(const NamedColumn& column, std::string_view text, bool needs_order);

  /// For a cell that is not empty.
  bool equals(std::string_view cell, GameKind game) const;
  std::partial_ordering order_of(std::string_view cell, GameKind game) const;

 private:
  std::optional<double> amount_in(std::string_view text, GameKind game) const;
  /// Whether equal amounts are not enough: two titles, or two limits with different overtime.
  bool says_more_than_amount() const;
  /// Puts the text in the form of the column's cells. Returns what is wanted instead, if it has no such form.
  std::optional<Words> standardise(bool needs_order);

  ColumnType type_;
  std::string text_;
  std::string folded_;
};

}  // namespace kifu
