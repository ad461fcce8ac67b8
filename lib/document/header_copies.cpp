#include "document/header_copies.hpp"

#include <array>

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

}  // namespace

std::vector<std::string> keys_outdated_by(const LoadedGame& game, std::string_view key, std::string_view value) {
  std::vector<std::string> keys;
  if (game.record.game == GameKind::shogi) {
    // It says how the old winner won.
    if (key == "勝者" && !value.empty() && game.record.field(key) != nullptr) keys.emplace_back("結末");
    return keys;
  }
  // A conversion keeps the old words of these.
  const std::string old_words = std::string{key} + 'X';
  if (is_one_of(key, {"DT", "RE", "KM", "HA", "TM", "RU"}) && written_header(game, old_words) != nullptr)
    keys.push_back(old_words);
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

}  // namespace kifu
