#include "filter_options.hpp"

#include "base/strings.hpp"

namespace kifu::tools {
namespace {

Option date_option(const std::string& name, std::string help, std::optional<Date>& target) {
  return {name, "DATE", std::move(help), [name, &target](const std::string& value) {
            const ParsedDate parsed = parse_date(value);
            if (!parsed.date || parsed.fault != DateFault::none)
              throw UsageError{name + " takes YYYY, YYYY-MM or YYYY-MM-DD, not '" + value + "'"};
            target = parsed.date;
          }};
}

/// A list of the names of an enumeration, whose first value is `unknown`.
template <typename Value>
Option names_option(const std::string& name, std::string help, Value last, std::vector<Value>& target) {
  std::vector<std::pair<std::string, Value>> choices;
  for (int index = 1; index <= static_cast<int>(last); ++index)
    choices.emplace_back(name_of(static_cast<Value>(index)), static_cast<Value>(index));
  return {name, "LIST", std::move(help), [name, choices, &target](const std::string& value) {
            std::string_view list = value;
            do {
              choice_option(name, "", choices, target.emplace_back()).action(std::string{trim(take_field(list, ','))});
            } while (!list.empty());
          }};
}

}  // namespace

void add_filter_options(std::vector<Option>& options, GameFilter& filter) {
  const auto add_player = [&filter](const std::string& name) { filter.players.push_back(folded_name(name)); };
  options.push_back(choice_option<std::optional<GameKind>>(
      "--game", "Only records of this game", {{"go", GameKind::go}, {"shogi", GameKind::shogi}}, filter.game));
  options.push_back({"--player", "NAME", "Only games with NAME in either player's name; repeatable", add_player});
  options.push_back({"--where", "'COLUMN OP VALUE'",
                     "Only games for which this holds, such as 'komi >= 6.5'; repeatable",
                     [&filter](const std::string& text) { filter.conditions.emplace_back(text); }});
  options.push_back(date_option("--since", "Only games from this year, month or day on", filter.since));
  options.push_back(date_option("--until", "Only games up to the end of it", filter.until));
  options.push_back(names_option("--winner", "Only these results: black, white, draw", Winner::draw, filter.winners));
  options.push_back(
      names_option("--ending", "Only these endings: resignation, time, score...", Ending::other, filter.endings));
  options.push_back(count_option("--min-moves", "Only games with at least N moves", filter.min_moves));
  options.push_back(count_option("--max-moves", "Only games with at most N moves", filter.max_moves));
}

}  // namespace kifu::tools
