#include "analysis/identity/particulars.hpp"

#include "base/hash.hpp"
#include "base/lines.hpp"
#include "record/headers/moment.hpp"
#include "record/headers/placeholder.hpp"

namespace kifu {
namespace {

std::optional<Color> stated_first_turn(const go::Game& game) {
  std::optional<Color> turn;
  for (const NodeId id : main_line(game.tree)) {
    const go::Step& step = game.tree[id].step;
    if (step.is_move()) return game.setups.empty() ? std::nullopt : std::optional{step.move.color};
    if (step.stated_turn) turn = step.stated_turn;
  }
  return turn;
}

/// `PB: Ann (from b.sgf)`
std::string notes_of_merge(const Record& record) {
  constexpr std::size_t longest = 2000;
  constexpr std::string_view source = " (from ";
  std::string notes;
  for (const Property& property : record.properties()) {
    if (property.node != root_node || !contains(property.value, source)) continue;
    std::string_view line;
    for (Lines lines{property.value}; lines.next(line) && notes.size() < longest;) {
      const Role role = role_of(line.substr(0, line.find(": ")));
      if (contains(line, source) && (role == Role::black_name || role == Role::white_name || role == Role::date))
        notes.append(line.substr(0, line.rfind(source))) += '\n';
    }
  }
  return notes;
}

}  // namespace

std::vector<Particulars> Particulars::of_merged_copies() const {
  std::vector<Particulars> copies;
  for (std::string_view rest = notes; !rest.empty();) {
    std::string_view value = take_field(rest, '\n');
    const Role role = role_of(take_field(value, ':'));
    Particulars& copy = copies.emplace_back(Particulars{players, date});
    if (role == Role::date) {
      copy.date = parse_date(trim(value)).date;
    } else {
      copy.players[role == Role::black_name ? 0 : 1] = Player{trim(value)}.name();
    }
  }
  return copies;
}

Particulars Particulars::of(const Record& record) {
  const auto name_of_side = [&record](Color side) {
    const std::string_view name = record.info.player(side).name();
    return std::string{is_placeholder(name_role(side), name) ? "" : name};
  };
  Particulars particulars{{name_of_side(Color::black), name_of_side(Color::white)}, record.info.date};
  if (const Property* start = record.info.date ? record.header(Role::date) : nullptr)
    particulars.minute = minute_of_day(start->value);
  if (record.game == GameKind::go) particulars.to_play = stated_first_turn(record.go);
  particulars.notes = notes_of_merge(record);
  return particulars;
}

std::uint64_t Particulars::digest() const {
  const Date day = date.value_or(Date{});
  std::uint64_t digest = mixed(hash_of(players[0])) + hash_of(players[1]);
  for (const int part :
       {day.year, day.month, day.day, minute.value_or(0), to_play ? 1 + static_cast<int>(*to_play) : 0})
    digest = mixed(digest + static_cast<std::uint64_t>(part));
  return digest;
}

}  // namespace kifu
