#include "document/header_copies.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include "record/go_values.hpp"

namespace kifu {
namespace {

struct StandIn {
  std::string_view standard;
  std::string_view key;
};

/// What live relays and old programs write instead of a standard property.
constexpr std::array<StandIn, 5> stand_ins{{{"EV", "TE"}, {"DT", "RD"}, {"KM", "KO"}, {"KM", "KI"}, {"HA", "HD"}}};

/// Not one that a reader has worked out from the line of another, with which it changes.
const Property* written_header(const LoadedGame& game, std::string_view key) {
  const Property* header = game.record.field(key);
  return header != nullptr && game.text.substr(header->span.begin).starts_with(key) ? header : nullptr;
}

/// What follows that start in the last remark that has it, as a part of the game's text.
std::string_view remark_after(const LoadedGame& game, std::string_view start) {
  std::string_view found;
  for (const Property& property : game.record.properties()) {
    if (property.kind != PropertyKind::remark || !property.value.starts_with(start)) continue;
    const std::string_view source = game.text.substr(property.span.begin, property.span.end - property.span.begin);
    if (const std::size_t at = source.find(property.value); at != npos)
      found = source.substr(at, property.value.size()).substr(start.size());
  }
  return found;
}

Edit replacing(const LoadedGame& game, std::string_view part, std::string text) {
  const std::size_t begin = offset_in(game.text, part);
  return {span_between(begin, begin + part.size()), std::move(text)};
}

std::chrono::sys_days day_number(const Date& date) { return std::chrono::year{date.year} / date.month / date.day; }

}  // namespace

std::vector<std::string> keys_outdated_by(const LoadedGame& game, std::string_view key, std::string_view value) {
  std::vector<std::string> keys;
  if (game.record.game == GameKind::shogi) {
    // It says how the old winner won.
    if (key == "勝者" && !value.empty() && game.record.field(key) != nullptr) keys.emplace_back("結末");
    return keys;
  }
  const std::string old_words = std::string{key} + 'X';
  if (go::keeps_old_words(key) && written_header(game, old_words) != nullptr) keys.push_back(old_words);
  const Property* standard = game.record.field(key);
  for (const StandIn& stand_in : stand_ins) {
    const Property* header = stand_in.standard == key ? written_header(game, stand_in.key) : nullptr;
    if (header == nullptr || header->node != root_node) continue;
    const bool marks_a_good_move = header->key == "TE" && is_one_of(header->value, {"1", "2"});
    if (!marks_a_good_move && (standard == nullptr || value.empty() || standard->value == header->value))
      keys.emplace_back(stand_in.key);
  }
  return keys;
}

const Property* header_with_day(const Record& record, const Date& day) {
  constexpr std::string_view gib_entry = "GAMEDATE=";
  for (const Property& property : record.properties()) {
    const bool is_gib_date = property.key == "GIB" && property.value.starts_with(gib_entry);
    if ((is_gib_date || property.key == "対局日") &&
        parse_date(property.value.substr(is_gib_date ? gib_entry.size() : 0)).date == day)
      return &property;
  }
  return nullptr;
}

std::optional<Date> moved_end(std::string_view end_text, const std::optional<Date>& old_start, const Date& start) {
  // An end that is further from the old start shows that only the start was wrong.
  constexpr std::chrono::days longest_game{3};
  const std::optional<Date> end = parse_date(end_text).date;
  if (!end) return std::nullopt;
  const bool has_days = old_start && old_start->day != 0 && end->day != 0 && start.day != 0;
  if (has_days && *end >= *old_start && day_number(*end) - day_number(*old_start) <= longest_game) {
    const std::chrono::year_month_day day{day_number(start) + (day_number(*end) - day_number(*old_start))};
    return Date{static_cast<int>(day.year()), static_cast<int>(static_cast<unsigned>(day.month())),
                static_cast<int>(static_cast<unsigned>(day.day()))};
  }
  const bool is_within = to_string(*end).starts_with(to_string(start)) || to_string(start).starts_with(to_string(*end));
  return !is_within && (*end < start || end == old_start) ? std::optional{start} : std::nullopt;
}

std::optional<Edit> end_remark_edit(const LoadedGame& game, const std::optional<Date>& old_start, const Date& start) {
  const std::string_view text = trim(remark_after(game, "$END_TIME:"));
  const std::optional<Date> end = moved_end(text, old_start, start);
  if (!end) return std::nullopt;
  std::string day = to_string(*end);
  std::ranges::replace(day, '-', '/');
  return replacing(game, end->day == 0 ? text : text.substr(0, text.find(' ')), std::move(day));
}

std::optional<Edit> summary_edit(const LoadedGame& game, Color side, std::string_view old_name, Winner winner) {
  const std::string_view name = game.record.info.player(side).text;
  if (name == old_name) return std::nullopt;
  std::optional<Edit> edit;
  for (std::string_view entries = remark_after(game, "summary:"); !entries.empty();) {
    const std::string_view entry = take_field(entries, ':');
    const std::size_t blank = trim_end(entry).rfind(' ');
    if (blank == npos || entry.substr(0, blank) != old_name) continue;
    // While the players change sides, both have one name.
    const std::string_view outcome = trim(entry.substr(blank));
    if (is_one_of(outcome, {"win", "lose", "draw"}) && (!edit || (outcome == "win") == (winner == win_for(side))))
      edit = replacing(game, entry.substr(0, blank), std::string{name});
  }
  return edit;
}

std::string_view standard_key(std::string_view key) {
  const auto found = std::ranges::find(stand_ins, key, &StandIn::key);
  return found == stand_ins.end() ? key : found->standard;
}

}  // namespace kifu
