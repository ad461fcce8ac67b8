#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/columns/named_column.hpp"
#include "analysis/columns/operand.hpp"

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
  void add_value(std::string_view value);

  NamedColumn column_;
  Operator operator_ = Operator::equal;
  /// Several, or none, only for the first two operators.
  std::vector<Operand> values_;
  bool has_null_ = false;
  /// What `~` looks for, folded.
  std::string part_;
};

}  // namespace kifu
