#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/columns/named_column.hpp"

namespace kifu {

/// One `--where`.
class Condition {
 public:
  /// For `COLUMN OP VALUE`. Throws `std::invalid_argument` with what is wrong.
  explicit Condition(std::string_view text);

  const NamedColumn& column() const { return column_; }
  bool holds(const GameRow& row) const;

 private:
  enum class Operator : std::uint8_t { equal, unequal, at_most, at_least, less, greater, contains };

  bool holds_as_shown(const GameRow& row) const;
  std::string checked_value(std::string_view value) const;
  std::partial_ordering compare(const std::string& cell, const std::string& value, GameKind game) const;

  NamedColumn column_;
  Operator operator_ = Operator::equal;
  /// Folded. Several only for the first two operators.
  std::vector<std::string> values_;
};

}  // namespace kifu
