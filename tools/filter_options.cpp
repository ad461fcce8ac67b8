#include "filter_options.hpp"

#include "base/failure.hpp"
#include "base/strings.hpp"

namespace kifu::tools {
namespace {

Option date_option(const std::string& name, Phrase help, std::optional<Date>& target) {
  return {name, "DATE", std::move(help), [name, &target](const std::string& value) {
            const ParsedDate parsed = parse_date(value);
            if (!parsed.date || parsed.fault != DateFault::none)
              throw UsageError{{"{} takes YYYY, YYYY-MM or YYYY-MM-DD, not '{}'",
                                "{} には YYYY、YYYY-MM、YYYY-MM-DD の日付を指定してください。「{}」は使えません"},
                               name,
                               value};
            target = parsed.date;
          }};
}

/// A list of the names of an enumeration, whose first value is `unknown`.
template <typename Value>
Option names_option(const std::string& name, Phrase help, Value last, std::vector<Value>& target) {
  std::vector<std::pair<std::string, Value>> choices;
  for (int index = 1; index <= static_cast<int>(last); ++index)
    choices.emplace_back(name_of(static_cast<Value>(index)), static_cast<Value>(index));
  return {name, "LIST", std::move(help), [name, choices, &target](const std::string& value) {
            std::string_view list = value;
            do {
              choice_option(name, {}, choices, target.emplace_back()).action(std::string{trim(take_field(list, ','))});
            } while (!list.empty());
          }};
}

}  // namespace

void add_filter_options(std::vector<Option>& options, GameFilter& filter) {
  const auto add_player = [&filter](const std::string& name) { filter.add_player(name); };
  options.push_back(choice_option<std::optional<GameKind>>(
      "--game", {"Only records of this game", "囲碁 (go) か将棋 (shogi) の棋譜だけ"},
      {{"go", GameKind::go}, {"shogi", GameKind::shogi}}, filter.game));
  options.push_back({"--player",
                     "NAME",
                     {"Only this player's games: a whole name, with * for any text; repeatable",
                      "この対局者の対局だけ。名前全体を指定し、* は任意の文字列（複数可）"},
                     add_player});
  options.push_back({"--where",
                     "'COLUMN OP VALUE'",
                     {"Only games for which this holds, such as 'komi >= 6.5'; repeatable",
                      "'komi >= 6.5' のような条件に合う対局だけ（複数可）"},
                     [&filter](const std::string& text) { filter.conditions.emplace_back(text); }});
  options.push_back(date_option(
      "--since", {"Only games from this year, month or day on", "この年・月・日以降の対局だけ"}, filter.since));
  options.push_back(
      date_option("--until", {"Only games up to the end of it", "この年・月・日までの対局だけ"}, filter.until));
  options.push_back(names_option("--winner",
                                 {"Only these results: black, white, draw",
                                  "勝者が black（先手・黒）、white（後手・白）、draw（引き分け）の対局だけ"},
                                 Winner::draw, filter.winners));
  options.push_back(names_option("--ending",
                                 {"Only these endings: resignation, time, score...",
                                  "終局が resignation（投了）、time（時間切れ）、score（作り碁）などの対局だけ"},
                                 Ending::other, filter.endings));
  options.push_back(
      count_option("--min-moves", {"Only games with at least N moves", "N手以上の対局だけ"}, filter.min_moves));
  options.push_back(
      count_option("--max-moves", {"Only games with at most N moves", "N手以下の対局だけ"}, filter.max_moves));
}

}  // namespace kifu::tools
