#include "analysis/roster/roster.hpp"

#include <algorithm>

#include "analysis/filters/folded_name.hpp"
#include "analysis/roster/similar_names.hpp"

namespace kifu {

Roster::Game::Game(const Record& record) : winner{record.info.result.winner}, date{record.info.date} {
  for (const Color color : {Color::black, Color::white}) {
    const Player& player = record.info.player(color);
    const std::string name{player.name()};
    sides[index_of(color)] = {std::string{player.text}, name, folded_name(name)};
  }
}

void Roster::add(const Game& game) {
  for (const Color color : {Color::black, Color::white}) {
    const Game::Side& side = game.sides[index_of(color)];
    if (side.folded.empty()) continue;
    auto& [career, names, headers] = entries_[side.folded];
    names.add(side.name);
    headers.add(side.written);
    const bool is_counted = color == Color::white && side.folded == game.sides[index_of(Color::black)].folded;
    career.games += is_counted ? 0 : 1;
    career.wins += game.winner == win_for(color) ? 1 : 0;
    career.losses += game.winner == win_for(opponent(color)) ? 1 : 0;
    if (!game.date) continue;
    career.first_date = std::min(*game.date, career.first_date.value_or(*game.date));
    career.last_date = std::max(career.last_date, game.date);
  }
}

std::vector<Roster::Person> Roster::people() const {
  std::vector<Person> people;
  people.reserve(entries_.size());
  for (const auto& [folded, entry] : entries_)
    people.push_back({entry.names.commonest_first().front(), entry.career, entry.headers.commonest_first(), {}});
  std::ranges::sort(people, [](const Person& one, const Person& other) {
    return one.career.games != other.career.games ? one.career.games > other.career.games : one.name < other.name;
  });
  link_similar_names(people);
  return people;
}

}  // namespace kifu
