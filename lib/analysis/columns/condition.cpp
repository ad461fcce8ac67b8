#include "analysis/columns/condition.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "analysis/filters/folded_name.hpp"
#include "base/failure.hpp"
#include "base/nearest.hpp"
#include "base/scanner.hpp"
#include "record/headers/rank.hpp"

namespace kifu {
namespace {

constexpr std::string_view operator_signs = "=!<>~";
constexpr std::size_t longest_condition = 4096;

std::string_view column_name_in(std::string_view text) {
  if (text.size() > longest_condition)
    throw UsageError{{"a condition may have at most 4096 bytes", "条件は4096バイトまでです"}};
  const std::size_t sign = text.find_first_of(operator_signs);
  if (sign == npos)
    throw UsageError{{"'{}' has no operator; write COLUMN OP VALUE with =, !=, <, <=, >, >= or ~",
                      "「{}」に演算子がありません。=、!=、<、<=、>、>=、~ を使って「列 演算子 値」と書いてください"},
                     excerpt(text)};
  return trim(text.substr(0, sign));
}

void expect_one_of(std::string_view choices, std::string_view value, const std::string& column) {
  std::vector<std::string_view> names;
  while (!choices.empty()) names.push_back(take_field(choices, ' '));
  if (!names.empty() && std::ranges::find(names, value) == names.end())
    throw UsageError{{"{} is never '{}'; did you mean '{}'? It can be {}",
                      "{} に「{}」という値はありません。「{}」ではありませんか。値は {} のどれかです"},
                     column,
                     excerpt(value),
                     nearest_name(excerpt(value), names),
                     fmt::to_string(fmt::join(names, ", "))};
}

}  // namespace

Condition::Condition(std::string_view text) : column_{column_name_in(text)} {
  Scanner scanner{text.substr(text.find_first_of(operator_signs))};
  constexpr std::array<std::string_view, 7> signs{"=", "!=", "<=", ">=", "<", ">", "~"};
  const std::string_view written = scanner.take_while([](char c) { return operator_signs.find(c) != npos; });
  const auto sign = std::ranges::find(signs, written == "==" ? "=" : written);
  if (sign == signs.end())
    throw UsageError{{"there is no operator '{}'; use {}", "演算子「{}」はありません。{} のどれかを使ってください"},
                     excerpt(written),
                     fmt::to_string(fmt::join(signs, " "))};
  operator_ = static_cast<Operator>(sign - signs.begin());
  std::string_view rest = trim(scanner.rest());
  if (rest.size() >= 2 && rest.front() == rest.back() && (rest[0] == '"' || rest[0] == '\'')) {
    values_.push_back(checked_value(rest.substr(1, rest.size() - 2)));
    return;
  }
  do {
    values_.push_back(
        checked_value(operator_ <= Operator::unequal ? trim(take_field(rest, ',')) : std::exchange(rest, {})));
  } while (!rest.empty());
}

std::string Condition::checked_value(std::string_view value) const {
  const auto fault = [&](const Words& wanted) {
    return UsageError{{"{} is compared with {}, not '{}'", "{0} と比べられるのは{1}です。「{2}」は使えません"},
                      column_.name(),
                      wanted,
                      excerpt(value)};
  };
  std::string folded = folded_name(value);
  if (folded.empty()) throw fault({"a value, or null", "何かの値か null"});
  if (operator_ == Operator::contains || (folded == "null" && operator_ <= Operator::unequal)) return folded;
  expect_one_of(column_.column().choices, folded, column_.name());
  switch (column_.column().type) {
    case ColumnType::number:
      if (!whole_decimal(folded)) throw fault({"a number", "数"});
      break;
    case ColumnType::rank:
      if (operator_ > Operator::unequal && !Rank{folded}.order(GameKind::go))
        throw fault({"a rank such as 5k, 3d, 9p or 二段", "5k、3d、9p、二段のような段級位"});
      break;
    case ColumnType::date:
      if (const ParsedDate parsed = parse_date(value); parsed.date && parsed.fault == DateFault::none)
        return to_string(*parsed.date);
      throw fault({"YYYY, YYYY-MM or YYYY-MM-DD", "YYYY、YYYY-MM、YYYY-MM-DD の日付"});
    case ColumnType::size:
      if (whole_number(folded)) return folded + 'x' + folded;
      if (!Scanner{folded}.number()) throw fault({"a size such as 19 or 9x9", "19 や 9x9 のような盤の大きさ"});
      break;
    case ColumnType::text:
    case ColumnType::name: break;
  }
  return folded;
}

std::partial_ordering Condition::compare(const std::string& cell, const std::string& value, GameKind game) const {
  using Number = std::optional<double>;
  const ColumnType type = column_.column().type;
  // A year or a month stands for all of its days.
  if (type == ColumnType::date)
    return cell.size() < value.size() && value.starts_with(cell) ? std::partial_ordering::unordered
                                                                 : cell.substr(0, value.size()) <=> value;
  if (type == ColumnType::size)
    return std::pair{Scanner{cell}.number(), cell} <=> std::pair{Scanner{value}.number(), value};
  const auto number_in = [&](const std::string& text) {
    return type == ColumnType::rank ? Rank{text}.order(game) : whole_decimal(text);
  };
  if (const Number left = number_in(cell), right = number_in(value); left && right) return *left <=> *right;
  return cell == value || (type == ColumnType::text && !whole_decimal(value)) ? cell <=> value
                                                                              : std::partial_ordering::unordered;
}

bool Condition::holds(const GameRow& row) const {
  if (column_.column().type != ColumnType::name) return holds_as_shown(row);
  GameRow translated = row;
  translated.language = Language::english;
  const bool in_english = holds_as_shown(translated);
  translated.language = Language::japanese;
  const bool in_japanese = holds_as_shown(translated);
  return operator_ == Operator::unequal ? in_english && in_japanese : in_english || in_japanese;
}

bool Condition::holds_as_shown(const GameRow& row) const {
  const std::string cell = folded_name(to_string(column_.value(row)));
  if (cell.empty()) return operator_ == Operator::equal && std::ranges::count(values_, "null") > 0;
  const auto order_to = [&](const std::string& value) { return compare(cell, value, row.record.game); };
  const auto is_equal = [&](const std::string& value) { return std::is_eq(order_to(value)); };
  switch (operator_) {
    case Operator::equal: return std::ranges::any_of(values_, is_equal);
    case Operator::unequal: return std::ranges::none_of(values_, is_equal);
    case Operator::at_most: return std::is_lteq(order_to(values_[0]));
    case Operator::at_least: return std::is_gteq(order_to(values_[0]));
    case Operator::less: return std::is_lt(order_to(values_[0]));
    case Operator::greater: return std::is_gt(order_to(values_[0]));
    default: return contains(cell, values_[0]);
  }
}

}  // namespace kifu
