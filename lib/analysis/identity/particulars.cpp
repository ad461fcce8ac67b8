#include "analysis/identity/particulars.hpp"

#include "base/hash.hpp"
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

}  // namespace

Particulars Particulars::of(const Record& record) {
  const auto name_of_side = [&record](Color side) {
    const std::string_view name = record.info.player(side).name();
    return std::string{is_placeholder(name_role(side), name) ? "" : name};
  };
  Particulars particulars{{name_of_side(Color::black), name_of_side(Color::white)}, record.info.date};
  if (const Property* start = record.info.date ? record.header(Role::date) : nullptr)
    particulars.minute = minute_of_day(start->value);
  if (record.game == GameKind::go) particulars.to_play = stated_first_turn(record.go);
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
