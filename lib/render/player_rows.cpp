#include "render/player_rows.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/display.hpp"
#include "render/group_rows.hpp"

namespace kifu {
namespace {

using Person = Roster::Person;

Cell day_cell(const std::optional<Date>& date) { return date ? text_cell(to_string(*date)) : Cell{}; }

std::vector<std::string> similar_names_of(const Person& person, std::span<const Person> people) {
  std::vector<std::string> names(person.similar.size());
  std::ranges::transform(person.similar, names.begin(), [people](std::size_t other) { return people[other].name; });
  return names;
}

/// Names hold blanks and commas, so neither can stand between them.
std::string name_list(std::span<const std::string> names) { return fmt::to_string(fmt::join(names, "; ")); }

std::string short_name_list(std::span<const std::string> names) {
  constexpr std::size_t most = 3;
  if (names.size() <= most) return name_list(names);
  return fmt::format("{}; +{}", name_list(names.first(most)), names.size() - most);
}

std::string player_table(std::span<const Person> people, Language language) {
  constexpr std::array<Words, 9> words{Words{"player", "対局者"},   {"games", "対局数"},   {"wins", "勝ち"},
                                       {"losses", "負け"},          {"win_rate", "勝率"},  {"first_date", "最初の対局"},
                                       {"last_date", "最後の対局"}, {"spellings", "表記"}, {"similar", "似た名前"}};
  std::vector<std::string_view> headings(words.size());
  std::ranges::transform(words, headings.begin(), [language](const Words& each) { return each.in(language); });
  std::vector<std::vector<Cell>> rows;
  for (const Person& person : people) {
    const auto& [games, wins, losses, first, last] = person.career;
    rows.push_back({person.name, games, wins, losses, win_rate_cell(wins, losses), day_cell(first), day_cell(last),
                    short_name_list(person.spellings), short_name_list(similar_names_of(person, people))});
  }
  std::string text;
  for (const std::string& line : table_lines(headings, rows)) text += line + '\n';
  return text;
}

/// CSV guards a spreadsheet against some names by changing them, and an alias must be exact.
bool stays_exact_in_csv(const std::string& name) { return name.find_first_of("=+-@") != 0 && printable(name) == name; }

}  // namespace

std::string player_rows(std::span<const Person> people, RowFormat format, Language language) {
  if (format == RowFormat::text) return player_table(people, language);
  constexpr std::array<std::string_view, 8> keys{"player",     "games",     "wins",      "losses",
                                                 "first_date", "last_date", "spellings", "similar"};
  const RowLayout layout{format, keys};
  std::string text = layout.header();
  RowWriter rows{text, layout};
  for (const Person& person : people) {
    const auto add = [&](const auto& spellings, const auto& similar) {
      const Roster::Career& career = person.career;
      rows.add(person.name, career.games, career.wins, career.losses, day_cell(career.first_date),
               day_cell(career.last_date), spellings, similar);
    };
    const std::vector<std::string> similar = similar_names_of(person, people);
    format == RowFormat::jsonl ? add(person.spellings, similar) : add(name_list(person.spellings), name_list(similar));
  }
  return text;
}

std::string guessed_aliases(std::span<const Person> people) {
  std::string text;
  RowWriter rows{text, {RowFormat::csv}};
  // A name that is replaced cannot also be the one to use.
  std::vector<bool> is_kept(people.size());
  for (std::size_t place = 0; place < people.size(); ++place) {
    const Person& person = people[place];
    if (!stays_exact_in_csv(person.name)) continue;
    const auto usual = std::ranges::find_if(person.similar, [&](std::size_t other) -> bool { return is_kept[other]; });
    is_kept[place] = usual == person.similar.end();
    if (!is_kept[place]) rows.add_cells(std::array<Cell, 2>{person.name, people[*usual].name});
  }
  return text;
}

}  // namespace kifu
