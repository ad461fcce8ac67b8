#include "analysis/columns/condition.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/filters/folded_name.hpp"
#include "base/failure.hpp"
#include "base/scanner.hpp"
#include "base/utf8.hpp"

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

/// Whether a text ends as the next condition starts: with `and` and a word, or with a gap and a column.
bool ends_with_another_column(std::string_view text) {
  const std::size_t gap = text.find_last_of(" \t,;&|");
  if (gap == npos) return false;
  const std::string_view word = text.substr(gap + 1);
  const std::string before = lowered(trim_end(text.substr(0, gap + 1)));
  return word.starts_with("header:") || std::ranges::count(all_columns(), word, &Column::name) > 0 ||
         before.ends_with(" and") || before.ends_with(" or") || before.ends_with("&&") || before.ends_with("||");
}

bool starts_with_quote(std::string_view text) { return text.starts_with('"') || text.starts_with('\''); }

void expect_one_condition(std::string_view values) {
  const std::size_t start = starts_with_quote(values) ? values.find(values[0], 1) : 0;
  for (std::size_t sign = values.find_first_of(operator_signs, start); sign != npos;
       sign = values.find_first_of(operator_signs, sign + 1)) {
    if (ends_with_another_column(trim_end(values.substr(0, sign))))
      throw UsageError{{"'{}' holds a second condition. For 'and', give each its own --where; for 'or', write "
                        "COLUMN = A,B. If it is all one value, put it in quotation marks",
                        "「{}」に2つ目の条件があります。「かつ」は条件ごとに --where を、「または」は「列 = A,B」と"
                        "書いてください。全体で1つの値なら引用符で囲んでください"},
                       excerpt(values)};
  }
}

/// In a list, the comma of `6,5` or of the rating `1,500` may be meant as a part of one number.
void expect_no_comma_in_number(std::string_view column, std::string_view values) {
  const bool is_rating = column.ends_with("_rating");
  if (!is_rating && !is_one_of(column, {"komi", "margin", "time_limit"})) return;
  for (std::string_view rest = values; !rest.empty();) {
    const std::string_view whole = trim(take_field(rest, ','));
    Scanner next{rest};
    const std::string_view digits = next.take_while(is_digit);
    const bool is_fraction = is_one_of(digits, {"5", "50", "25", "75"}) && next.peek() != '.';
    const bool is_thousands = whole.size() == 1 && whole != "0" && digits.size() == 3;
    if (whole_decimal(whole) && !contains(whole, ".") && (is_fraction || is_thousands))
      throw UsageError{{"the comma in '{0},{1}' may be part of one number or stand between two. Write {0}{2}{1} for "
                        "one, or '{0}, {1}' with a space for two",
                        "「{0},{1}」は1つの数とも2つの数とも読めます。1つなら {0}{2}{1}、2つなら空白を入れて"
                        "「{0}, {1}」と書いてください"},
                       whole,
                       digits,
                       is_fraction ? "." : ""};
  }
}

/// The first of the values, without its quotation marks.
std::string_view take_value(std::string_view& values, bool is_list) {
  values = trim(values);
  const std::size_t first_close = starts_with_quote(values) ? values.find(values[0], 1) : npos;
  for (std::size_t close = first_close; close != npos; close = values.find(values[0], close + 1)) {
    const std::string_view after = trim(values.substr(close + 1));
    if (after.empty() || (is_list && after[0] == ','))
      return std::exchange(values, after.substr(after.empty() ? 0 : 1)).substr(1, close - 1);
  }
  return is_list ? trim(take_field(values, ',')) : std::exchange(values, {});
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
  const bool is_list = operator_ <= Operator::unequal;
  expect_one_condition(rest);
  if (is_list) expect_no_comma_in_number(column_.name(), rest);
  do {
    add_value(take_value(rest, is_list));
  } while (!rest.empty());
}

void Condition::add_value(std::string_view value) {
  std::string folded = folded_name(value);
  if (folded.empty())
    throw UsageError{{"{} is compared with a value, or null, not '{}'",
                      "{} と比べられるのは何かの値か null です。「{}」は使えません"},
                     column_.name(),
                     excerpt(value)};
  const bool needs_order = operator_ > Operator::unequal;
  if (operator_ == Operator::contains) {
    part_ = std::move(folded);
  } else if (folded == "null" && !needs_order) {
    has_null_ = true;
  } else {
    values_.emplace_back(column_, value, needs_order);
  }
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
  std::string cell = to_string(column_.value(row));
  if (operator_ == Operator::contains) return contains(folded_name(cell), part_);
  if (trim(cell).empty()) {
    if (has_null_ || column_.column().type != ColumnType::handicap) return has_null_ && operator_ == Operator::equal;
    cell = std::string{'0'};
  }
  const GameKind game = row.record.game;
  const auto is_equal = [&](const Operand& value) { return value.equals(cell, game); };
  switch (operator_) {
    case Operator::equal: return std::ranges::any_of(values_, is_equal);
    case Operator::unequal: return std::ranges::none_of(values_, is_equal);
    case Operator::at_most: return std::is_lteq(values_[0].order_of(cell, game));
    case Operator::at_least: return std::is_gteq(values_[0].order_of(cell, game));
    case Operator::less: return std::is_lt(values_[0].order_of(cell, game));
    default: return std::is_gt(values_[0].order_of(cell, game));
  }
}

}  // namespace kifu
