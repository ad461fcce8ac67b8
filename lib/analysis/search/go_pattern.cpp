#include "analysis/search/go_pattern.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/failure.hpp"
#include "base/utf8.hpp"

namespace kifu::go {
namespace {

std::vector<std::string> rows_in(std::string_view text, std::string_view signs, std::size_t longest_side) {
  if (text.size() > longest_query)
    throw UsageError{{"it is longer than {} bytes", "{}バイトを超えています"}, longest_query};
  if (text.starts_with(utf8_bom)) text.remove_prefix(utf8_bom.size());
  std::vector<std::string> rows(1);
  for_each_character(text, [&](char32_t /*code*/, std::string_view sign) {
    if (sign == "/" || is_line_end(sign[0])) {
      if (!rows.back().empty()) rows.emplace_back();
    } else if (sign.size() == 1 && contains(signs, sign)) {
      rows.back() += sign;
    } else if (!is_space(sign[0])) {
      throw UsageError{
          {"row {}, point {} is '{}', which is none of {}", "{}行目の{}番目の「{}」は、{} のどれでもありません"},
          rows.size(),
          rows.back().size() + 1,
          sign,
          signs};
    }
  });
  if (rows.back().empty()) rows.pop_back();
  if (rows.empty()) throw UsageError{{"it is empty", "空です"}};
  for (std::size_t row = 1; row < rows.size(); ++row) {
    if (rows[row].size() != rows[0].size())
      throw UsageError{{"row {} has {} points, but row 1 has {}", "{}行目は{}点ですが、1行目は{}点です"},
                       row + 1,
                       rows[row].size(),
                       rows[0].size()};
  }
  if (std::max(rows.size(), rows[0].size()) > longest_side)
    throw UsageError{{"it is more than {} points wide or high", "縦か横が{}点を超えています"}, longest_side};
  return rows;
}

}  // namespace

SearchPattern SearchPattern::parse(std::string_view text) {
  SearchPattern pattern{rows_in(text, "XO.xo?#", largest_side + 2)};
  const auto is_on_board = [](const std::string& row) { return row.find_first_not_of('#') != npos; };
  const auto first = std::ranges::find_if(pattern.rows, is_on_board);
  if (first == pattern.rows.end()) throw UsageError{{"it has no point on the board", "盤上の点がありません"}};
  // The board is a rectangle, so all rows on it have their # in the same places, at their ends.
  const std::size_t left = first->find_first_not_of('#');
  const std::size_t right = first->find_last_not_of('#');
  for (auto row = first; row != pattern.rows.end(); ++row) {
    const bool fits = row->find_first_not_of('#') == left && row->find_last_not_of('#') == right &&
                      row->find('#', left) > right && (row == first || is_on_board(*(row - 1)));
    if (is_on_board(*row) && !fits)
      throw UsageError{{"in row {}, # does not form a straight edge", "{}行目の # がまっすぐな盤端になっていません"},
                       row - pattern.rows.begin() + 1};
  }
  pattern.origin = {-static_cast<int>(left), static_cast<int>(pattern.rows.begin() - first)};
  if (right - left >= largest_side || std::ranges::count_if(pattern.rows, is_on_board) > largest_side)
    throw UsageError{{"it is larger than any board", "どの盤よりも大きいパターンです"}};
  return pattern;
}

SearchPattern SearchPattern::of_position(std::string_view rows) {
  SearchPattern pattern{rows_in(rows, "XO.", largest_side), {-1, -1}};
  pattern.board = Size{pattern.width(), pattern.height()};
  pattern.is_whole_position = true;
  for (std::string& row : pattern.rows) row = fmt::format("#{}#", row);
  const std::string edge(pattern.rows[0].size(), '#');
  pattern.rows.insert(pattern.rows.begin(), edge);
  pattern.rows.push_back(edge);
  return pattern;
}

SearchPattern SearchPattern::region(std::string_view corners) const {
  const Size size = board.value_or(Size{});
  const std::optional<Point> one = point_named(take_field(corners, ':'), size);
  const std::optional<Point> other = point_named(corners, size);
  if (!one || !other)
    throw UsageError{{"it takes two points of the {} board with a colon between, such as A19:J11 or aa:ii",
                      "A19:J11 や aa:ii のように、{}の盤の座標2つをコロンでつないでください"},
                     to_string(size)};
  if (!size.contains(*one) || !size.contains(*other))
    throw UsageError{{"it leaves the {} board", "{}の盤からはみ出しています"}, to_string(size)};
  // In cells, which count from the edge before the first line.
  const auto cells_between = [](int from, int to, int lines) {
    const int low = std::min(from, to);
    const int high = std::max(from, to);
    return std::pair{low == 0 ? 0 : low + 1, high == lines - 1 ? lines + 1 : high + 1};
  };
  const auto [left, right] = cells_between(one->x, other->x, size.width);
  const auto [top, bottom] = cells_between(one->y, other->y, size.height);
  SearchPattern part{{rows.begin() + top, rows.begin() + bottom + 1}, {left - 1, top - 1}, board};
  for (std::string& row : part.rows) row = std::string{row.begin() + left, row.begin() + right + 1};
  return part;
}

}  // namespace kifu::go
