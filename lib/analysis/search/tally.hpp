#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "base/date.hpp"
#include "record/record.hpp"

namespace kifu {

/// A date in four bytes that compare as dates do. 0 is no date.
using PackedDate = std::uint32_t;

constexpr PackedDate packed(std::optional<Date> date) {
  return date ? static_cast<PackedDate>(1 + date->year * 512 + date->month * 32 + date->day) : 0;
}

constexpr std::optional<Date> unpacked(PackedDate date) {
  const int days = static_cast<int>(date) - 1;
  return date == 0 ? std::nullopt : std::optional{Date{days / 512, days / 32 % 16, days % 32}};
}

/// What a tally needs to know of a game.
struct GameFacts {
  explicit GameFacts(const GameInfo& info) : date{packed(info.date)}, winner{info.result.winner} {}

  PackedDate date;
  Winner winner;
};

/// How often one move was played in one position, and how those games ended. `kifu-find --next` and the book both count
/// with it. A book holds millions, so it is small.
struct Tally {
  /// For each place where it was played. A game counts at only one of them. `is_swapped` if the position's black is the
  /// game's white.
  void add(const GameFacts& game, bool is_swapped, bool counts_the_game) {
    ++times;
    if (!counts_the_game) return;
    ++games;
    if (game.winner == Winner::draw) ++draws;
    if (game.winner == Winner::black) ++(is_swapped ? white_wins : black_wins);
    if (game.winner == Winner::white) ++(is_swapped ? black_wins : white_wins);
    if (game.date != 0 && (first_date == 0 || game.date < first_date)) first_date = game.date;
    last_date = std::max(last_date, game.date);
  }

  void swap_colors() { std::swap(black_wins, white_wins); }
  std::uint32_t wins_of(Color side) const { return side == Color::black ? black_wins : white_wins; }

  std::uint32_t games = 0;
  std::uint32_t times = 0;
  std::uint32_t black_wins = 0;
  std::uint32_t white_wins = 0;
  std::uint32_t draws = 0;
  PackedDate first_date = 0;
  PackedDate last_date = 0;
};

/// `1998-2011`, `2011`, or empty.
inline std::string years_of(const Tally& tally) {
  const int first = unpacked(tally.first_date).value_or(Date{}).year;
  const int last = unpacked(tally.last_date).value_or(Date{}).year;
  if (tally.first_date == 0) return "";
  return first == last ? std::to_string(first) : fmt::format("{}-{}", first, last);
}

/// Of all the games, in whole per cent.
inline int win_rate_of(const Tally& tally, Color side) {
  return static_cast<int>((200ULL * tally.wins_of(side) + tally.games) / (2ULL * std::max(tally.games, 1U)));
}

}  // namespace kifu
