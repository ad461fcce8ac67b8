#include "analysis/match/game_filter.hpp"

#include <algorithm>

#include "analysis/summary.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

/// The last day that a year or a month may mean.
Date latest(Date date) { return {date.year, date.month == 0 ? 12 : date.month, date.day == 0 ? 31 : date.day}; }
Date earliest(Date date) { return {date.year, std::max(date.month, 1), std::max(date.day, 1)}; }

template <typename Value>
bool allows(const std::vector<Value>& choices, Value value) {
  return choices.empty() || std::ranges::find(choices, value) != choices.end();
}

}  // namespace

std::string folded_name(std::string_view name) {
  constexpr std::u32string_view variant_forms = U"髙﨑嵜邊邉齋齊斉澤濱濵廣國眞德櫻瀨嶋龍惠榮藏";
  constexpr std::u32string_view usual_forms = U"高崎崎辺辺斎斎斎沢浜浜広国真徳桜瀬島竜恵栄蔵";
  static_assert(variant_forms.size() == usual_forms.size());
  std::string folded;
  for_each_character(normalised(name), [&](char32_t code, std::string_view /*bytes*/) {
    const std::size_t variant = variant_forms.find(code);
    if (code != U' ') folded += to_utf8(variant == npos ? code : usual_forms[variant]);
  });
  return folded;
}

bool GameFilter::accepts(const Record& record) const {
  const GameInfo& info = record.info;
  if (game && record.game != game) return false;
  if (!allows(winners, info.result.winner) || !allows(endings, info.result.ending)) return false;
  if (since && (!info.date || earliest(*info.date) < earliest(*since))) return false;
  if (until && (!info.date || latest(*info.date) > latest(*until))) return false;
  if (min_moves || max_moves) {
    const int moves = count_main_line_moves(record);
    if (moves < min_moves.value_or(0) || moves > max_moves.value_or(moves)) return false;
  }
  if (players.empty()) return true;
  const std::string names = folded_name(info.black) + '\n' + folded_name(info.white);
  return std::ranges::any_of(players, [&](const std::string& player) { return contains(names, player); });
}

}  // namespace kifu
