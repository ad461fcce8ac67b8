#include "analysis/identity/same_game.hpp"

#include <algorithm>
#include <chrono>
#include <set>

#include "analysis/filters/folded_name.hpp"
#include "analysis/identity/alignment.hpp"

namespace kifu {
namespace {

/// Games between other players can follow each other for fewer moves than this.
std::size_t longest_opening(GameKind game) { return game == GameKind::go ? 30 : 60; }
constexpr std::size_t fewest_with_edits = 12;

enum class Script : std::uint8_t { latin, other_alphabet, chinese_or_japanese, korean };

Script script_of(std::string_view name) {
  const char32_t code = first_utf8(name).code;
  if (code < 0x250) return Script::latin;
  if (code < 0x2E80) return Script::other_alphabet;
  return code >= 0xAC00 && code <= 0xD7A3 ? Script::korean : Script::chinese_or_japanese;
}

/// What two records say of one thing. Names in two scripts may or may not be one player's.
enum class Accord : std::uint8_t { silent, same, unclear, differs };

std::set<std::string> words_of_name(std::string name) {
  std::ranges::replace(name, ',', ' ');
  std::set<std::string> words;
  for (std::string_view rest = name; !rest.empty();) words.insert(folded_name(take_field(rest, ' ')));
  words.erase("");
  return words;
}

/// `Lee` is a part of `Changho Lee`, and 羽生 of 羽生善治. A number makes another name: `bot` and `bot 2`.
bool is_part_of_name(const std::string& part, const std::string& whole) {
  const std::string folded_part = folded_name(part);
  const std::string folded_whole = folded_name(whole);
  if (std::ranges::count_if(folded_part, is_digit) != std::ranges::count_if(folded_whole, is_digit)) return false;
  if (script_of(folded_part) >= Script::chinese_or_japanese) return contains(folded_whole, folded_part);
  return folded_part == folded_whole || std::ranges::includes(words_of_name(whole), words_of_name(part));
}

Accord accord_of_names(const std::string& one, const std::string& other) {
  if (one.empty() || other.empty()) return Accord::silent;
  if (one == other || is_part_of_name(one, other) || is_part_of_name(other, one)) return Accord::same;
  return script_of(folded_name(one)) == script_of(folded_name(other)) ? Accord::differs : Accord::unclear;
}

Accord accord_of_dates(const std::optional<Date>& one, const std::optional<Date>& other) {
  if (!one || !other) return Accord::silent;
  const auto differs = [](int part, int other_part) { return part != 0 && other_part != 0 && part != other_part; };
  const bool is_other = one->year != other->year || differs(one->month, other->month) || differs(one->day, other->day);
  return is_other ? Accord::differs : Accord::same;
}

template <typename Value>
Accord accord_of(const std::optional<Value>& one, const std::optional<Value>& other) {
  if (!one || !other) return Accord::silent;
  return one == other ? Accord::same : Accord::differs;
}

/// As time zones can make of one moment.
bool are_a_day_apart(const Date& one, const Date& other) {
  const auto day_of = [](const Date& date) {
    return std::chrono::sys_days{std::chrono::year{date.year} / date.month / date.day};
  };
  return one.day > 0 && other.day > 0 && std::chrono::abs(day_of(one) - day_of(other)) == std::chrono::days{1};
}

/// A long game survives a slip in either its players or its date. A short one needs all to agree.
std::optional<int> agreement_of_headers(const Particulars& one, const Particulars& other, bool is_short) {
  if (accord_of(one.to_play, other.to_play) == Accord::differs) return std::nullopt;
  const Accord black = accord_of_names(one.players[0], other.players[0]);
  const Accord white = accord_of_names(one.players[1], other.players[1]);
  const Accord date = accord_of_dates(one.date, other.date);
  const std::array all{black, white, date, accord_of(one.minute, other.minute)};
  const auto differences = static_cast<int>(std::ranges::count(all, Accord::differs));
  if (is_short && differences > 0) return std::nullopt;
  if (date == Accord::differs) {
    const Accord players = std::max(black, white);
    if (players == Accord::differs) return std::nullopt;
    if (players == Accord::unclear && !are_a_day_apart(one.date.value_or(Date{}), other.date.value_or(Date{})))
      return std::nullopt;
  }
  return static_cast<int>(std::ranges::count(all, Accord::same)) - differences;
}

/// A merged record still stands for the copies that went into it.
bool fits_merged_copies(const Particulars& record, const Particulars& merged) {
  if (merged.notes.empty() || agreement_of_headers(merged, record, true)) return true;
  const std::vector<Particulars> copies = merged.of_merged_copies();
  const auto fits = [&record](bool fully) {
    return [&record, fully](const Particulars& copy) { return agreement_of_headers(copy, record, fully).has_value(); };
  };
  return std::ranges::any_of(copies, fits(true)) || std::ranges::all_of(copies, fits(false));
}

std::optional<int> agreement_of(const Particulars& one, const Particulars& other, bool is_short) {
  if (!fits_merged_copies(one, other) || !fits_merged_copies(other, one)) return std::nullopt;
  // Names that cannot be compared leave only the date to say that two short games are one.
  const auto is_unclear = [&](std::size_t side) {
    return accord_of_names(one.players[side], other.players[side]) == Accord::unclear;
  };
  if (is_short && is_unclear(0) && is_unclear(1) && accord_of_dates(one.date, other.date) != Accord::same)
    return std::nullopt;
  return agreement_of_headers(one, other, is_short);
}

/// Lines from a book of openings begin alike, and stop anywhere.
bool is_opening_study(const GameTrace& trace) {
  const auto& [black, white] = trace.particulars.players;
  return may_be_opening(trace) && trace.facts.winner == Winner::unknown && black.empty() && white.empty();
}

/// Whether a record that is only a small part of another can still be known for it.
bool is_telling_fragment(const GameTrace& fragment, const GameTrace& whole) {
  const std::size_t opening = longest_opening(whole.facts.game);
  // A problem is known by its position, with or without its answer.
  if (whole.facts.has_own_start && whole.moves.size() < opening) return true;
  if (fragment.facts.winner != Winner::unknown && fragment.facts.winner != whole.facts.winner) return false;
  const auto& players = whole.particulars.players;
  const bool has_same_players = !players[0].empty() && !players[1].empty() && players == fragment.particulars.players;
  return fragment.moves.size() >= (has_same_players ? fewest_with_edits : opening);
}

/// A game that leaves another and then ends is a game of its own, unless both end there or little else is left.
bool ends_like_a_copy(const Alignment& alignment, const GameTrace& longer, const GameTrace& shorter) {
  constexpr std::size_t clear_return = 3;
  if (alignment.edits == 0 || alignment.closing_run >= clear_return) return true;
  const std::size_t length = shorter.moves.size();
  const std::size_t opening = longest_opening(longer.facts.game);
  if (longer.facts.game == GameKind::go && length >= 2 * opening) return true;
  return alignment.edits <= 2 && (length == longer.moves.size() || length >= opening + 10);
}

bool do_lengths_fit(const GameTrace& longer, const GameTrace& shorter) {
  const std::size_t length = shorter.moves.size();
  if (length == longer.moves.size()) return true;
  if (is_opening_study(longer) || (length < fewest_with_edits && !longer.facts.has_own_start)) return false;
  return keeps_most_moves(length, longer.moves.size()) || is_telling_fragment(shorter, longer);
}

}  // namespace

int most_edits(GameKind game, std::size_t moves) {
  if (moves < fewest_with_edits) return 0;
  if (moves < 24) return 2;
  return 4 + static_cast<int>(std::min<std::size_t>(moves, 400) / (game == GameKind::go ? 25 : 60));
}

bool may_be_opening(const GameTrace& trace) {
  return !trace.facts.has_own_start && trace.moves.size() < longest_opening(trace.facts.game);
}

std::optional<int> distance_as_copies(const GameTrace& one, const GameTrace& other) {
  const bool is_longer = one.moves.size() >= other.moves.size();
  const GameTrace& longer = is_longer ? one : other;
  const GameTrace& shorter = is_longer ? other : one;
  const GameKind game = one.facts.game;
  if (game != other.facts.game || one.is_blank() || other.is_blank() || !do_lengths_fit(longer, shorter))
    return std::nullopt;
  const bool is_fragment = !keeps_most_moves(shorter.moves.size(), longer.moves.size());
  int most = is_fragment ? 0 : most_edits(game, shorter.moves.size());
  std::optional<int> distance;
  for (int turn = 0; turn < symmetry_count(game) && most >= 0; ++turn) {
    const go::Symmetry symmetry{turn};
    const std::optional<Alignment> found =
        starts_alike(longer, shorter, symmetry) ? align({longer, shorter, symmetry}, most) : std::nullopt;
    if (!found || !ends_like_a_copy(*found, longer, shorter)) continue;
    distance = found->edits;
    most = found->edits - 1;
  }
  const bool is_short = is_fragment || may_be_opening(shorter);
  return distance && agreement_of(one.particulars, other.particulars, is_short) ? distance : std::nullopt;
}

std::optional<int> KnownGame::agreement(const Particulars& record, bool is_short) const {
  const auto is_other_game = [&](const Particulars& known) { return !agreement_of(known, record, is_short); };
  return std::ranges::any_of(others_, is_other_game) ? std::nullopt : agreement_of(whole_, record, is_short);
}

void KnownGame::add(const Particulars& record) {
  constexpr std::size_t most_kept = 64;
  if (record == whole_) return;
  if (others_.size() < most_kept && std::ranges::count(others_, record) == 0) others_.push_back(record);
  for (const std::size_t side : {0U, 1U}) {
    if (whole_.players[side].empty()) whole_.players[side] = record.players[side];
  }
  if (accord_of_dates(whole_.date, record.date) == Accord::differs) return;
  whole_.date = std::max(whole_.date, record.date);
  if (!whole_.minute) whole_.minute = record.minute;
  if (!whole_.to_play) whole_.to_play = record.to_play;
}

}  // namespace kifu
