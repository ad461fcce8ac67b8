#include "analysis/columns/operand.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "analysis/filters/folded_name.hpp"
#include "base/failure.hpp"
#include "base/nearest.hpp"
#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "record/headers/rank.hpp"
#include "record/headers/time_limit.hpp"

namespace kifu {
namespace {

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

/// `6,5` as `6.5`. A comma before three digits may mark thousands, and stays.
std::string with_decimal_point(std::string text) {
  const std::size_t comma = text.find(',');
  if (comma != npos && text.size() - comma <= 3) text[comma] = '.';
  return text;
}

/// Records are read leniently, so all but the first value of `6d or 7d` or `10m-30m` would be passed over.
bool names_several(std::string_view text) {
  const std::size_t dash = text.find('-', 1);
  if (dash != npos && is_digit(Scanner{text.substr(dash + 1)}.peek())) return true;
  return contains_any(lowered(text), {" or ", "|", "..", "~", "〜", "～", "から", "以上", "以下"});
}

/// Such as `1d 3d` or `五段、七段`. A pair (`9p & 3p`) is one value, and so is a rank with titles (`9p, 24th Honinbo`).
bool names_two_ranks(std::string_view text) {
  int count = 0;
  for (Scanner scanner{text}; !scanner.done();) {
    if (!scanner.take_while(is_digit).empty()) {
      count += scanner.eat_any({"st", "nd", "rd", "th", "世"}) ? 0 : 1;
      scanner.skip_blanks();
      scanner.eat_any({"段", "級"});
    } else if (scanner.eat_any({"段", "級"})) {
      ++count;
    } else if (!scanner.eat("十段")) {
      scanner.take(1);
    }
  }
  return count > 1 && !contains(text, "&");
}

bool has_leading_zero(std::string_view text) { return text.size() > 1 && text[0] == '0' && is_digit(text[1]); }

}  // namespace

Operand::Operand(const NamedColumn& column, std::string_view text, bool needs_order)
    : type_{column.column().type}, text_{text} {
  expect_one_of(column.column().choices, lowered(narrowed(text)), column.name());
  if (const std::optional<Words> wanted = standardise(needs_order))
    throw UsageError{{"{} is compared with {}, not '{}'", "{0} と比べられるのは{1}です。「{2}」は使えません"},
                     column.name(),
                     *wanted,
                     excerpt(text)};
  folded_ = folded_name(text_);
}

std::optional<Words> Operand::standardise(bool needs_order) {
  const auto unless = [](bool is_fit, const Words& wanted) { return is_fit ? std::nullopt : std::optional{wanted}; };
  const auto is_comparable = [&] { return !needs_order || amount_in(text_, GameKind::shogi).has_value(); };
  switch (type_) {
    case ColumnType::number:
      text_ = with_decimal_point(narrowed(text_));
      return unless(whole_decimal(text_).has_value(), {"a number", "数"});
    case ColumnType::rank:
      return unless(is_comparable() && !names_several(text_) && !names_two_ranks(text_),
                    {"a rank such as 5k, 3d, 9p or 二段", "5k、3d、9p、二段のような段級位"});
    case ColumnType::duration:
      return unless(is_comparable() && !names_several(text_),
                    {"a time such as 600, 10m, 1h30m or 3時間", "600、10分、3時間のような時間"});
    case ColumnType::handicap:
      if (is_one_of(lowered(text_), {"平手", "互先", "even"})) text_ = std::string{'0'};
      return unless(is_comparable(), {"a number of stones", "置き石の数"});
    case ColumnType::date: {
      const ParsedDate parsed = parse_date(text_);
      if (parsed.date) text_ = to_string(*parsed.date);
      return unless(parsed.date && parsed.fault == DateFault::none,
                    {"YYYY, YYYY-MM or YYYY-MM-DD", "YYYY、YYYY-MM、YYYY-MM-DD の日付"});
    }
    case ColumnType::size:
      text_ = lowered(narrowed(text_));
      std::erase(text_, ' ');
      if (whole_number(text_)) text_ += 'x' + text_;
      return unless(Scanner{text_}.number().has_value(), {"a size such as 19 or 9x9", "19 や 9x9 のような盤の大きさ"});
    default: return std::nullopt;
  }
}

std::optional<double> Operand::amount_in(std::string_view text, GameKind game) const {
  switch (type_) {
    case ColumnType::rank: return Rank{text}.order(game);
    case ColumnType::duration: {
      const std::optional<MainTime> time = parse_main_time(text, game);
      return time ? std::optional{time->seconds} : std::nullopt;
    }
    case ColumnType::number:
    case ColumnType::handicap:
    case ColumnType::header: return whole_decimal(narrowed(text));
    default: return std::nullopt;
  }
}

bool Operand::says_more_than_amount() const {
  if (type_ == ColumnType::rank) return Rank{text_}.is_title() || contains_any(text_, {",", "&"});
  return type_ == ColumnType::duration && parse_main_time(text_, GameKind::shogi).value_or(MainTime{}).says_more;
}

bool Operand::equals(std::string_view cell, GameKind game) const {
  const bool is_code = type_ == ColumnType::header && (has_leading_zero(cell) || has_leading_zero(text_));
  return is_code || says_more_than_amount() ? folded_name(cell) == folded_ : std::is_eq(order_of(cell, game));
}

std::partial_ordering Operand::order_of(std::string_view cell, GameKind game) const {
  constexpr auto unordered = std::partial_ordering::unordered;
  const std::string_view value = text_;
  // A year or a month stands for all of its days.
  if (type_ == ColumnType::date)
    return cell.size() < value.size() && value.starts_with(cell) ? unordered : cell.substr(0, value.size()) <=> value;
  if (type_ == ColumnType::size)
    return std::pair{Scanner{cell}.number(), cell} <=> std::pair{Scanner{value}.number(), value};
  const std::optional<double> left = amount_in(cell, game);
  const std::optional<double> right = amount_in(value, game);
  if (left && right) return *left <=> *right;
  // A shogi handicap is more than none, but is no number of stones.
  if (type_ == ColumnType::handicap && right) return *right <= 1 ? std::partial_ordering::greater : unordered;
  const std::string folded = folded_name(cell);
  const bool is_text = type_ == ColumnType::text || (type_ == ColumnType::header && !right);
  return is_text || folded == folded_ ? folded <=> folded_ : unordered;
}

}  // namespace kifu
