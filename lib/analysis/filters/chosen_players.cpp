#include "analysis/filters/chosen_players.hpp"

#include <algorithm>
#include <iterator>

#include "analysis/filters/folded_name.hpp"
#include "base/display.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

constexpr std::size_t most_holders_listed = 20;

bool fits_pattern(std::string_view text, std::string_view pattern) {
  if (text.empty()) return false;
  if (!contains(pattern, "*")) return text == pattern;
  const std::string_view start = take_field(pattern, '*');
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  while (contains(pattern, "*")) {
    const std::string_view part = take_field(pattern, '*');
    const std::size_t at = text.find(part);
    if (at == npos) return false;
    text.remove_prefix(at + part.size());
  }
  return text.ends_with(pattern);
}

struct FoldedPlayer {
  explicit FoldedPlayer(const Player& player) : text{folded_name(player.text)}, name{folded_name(player.name())} {}

  bool fits(std::string_view pattern) const { return fits_pattern(text, pattern) || fits_pattern(name, pattern); }

  std::string text;
  std::string name;
};

}  // namespace

bool is_named(const Player& player, std::span<const std::string> patterns) {
  if (patterns.empty()) return false;
  const FoldedPlayer folded{player};
  return std::ranges::any_of(patterns, [&folded](const std::string& pattern) { return folded.fits(pattern); });
}

std::array<bool, 2> chosen_sides(const Record& record, std::span<const std::string> patterns) {
  std::array<bool, 2> sides{};
  for (const Color side : both_colors)
    sides[index_of(side)] = patterns.empty() || is_named(record.info.player(side), patterns);
  return sides;
}

PlayerSearch::PlayerSearch(std::span<const std::string> names) {
  for (const std::string& name : names) wanted_.push_back({name, folded_name(name), false, {}});
}

void PlayerSearch::look_at(const Record& record, const Format* format) {
  if (wanted_.empty()) return;
  for (const Color side : both_colors) look_at(record.info.player(side));
  if (format == nullptr || record.game != GameKind::go) return;
  for (const Property& header : record.properties()) {
    if (header.node == root_node) continue;
    if (const Role role = role_of(header.key); role == Role::black_name || role == Role::white_name)
      look_at(Player{trim(format->plain_text(header.value)), {}});
  }
}

void PlayerSearch::look_at(const Player& player) {
  const FoldedPlayer folded{player};
  for (Wanted& wanted : wanted_) {
    const std::string part = '*' + wanted.pattern + '*';
    if (!folded.fits(part)) continue;
    const std::scoped_lock lock{mutex_};
    wanted.is_found = wanted.is_found || folded.fits(wanted.pattern);
    if (wanted.is_found) continue;
    wanted.holders.emplace(fits_pattern(folded.name, part) ? player.name() : player.text);
    if (wanted.holders.size() > most_holders_listed + 1) wanted.holders.erase(std::prev(wanted.holders.end()));
  }
}

bool PlayerSearch::has_found_anyone() const {
  const std::scoped_lock lock{mutex_};
  return std::ranges::any_of(wanted_, &Wanted::is_found);
}

bool PlayerSearch::has_found_everyone() const {
  const std::scoped_lock lock{mutex_};
  return std::ranges::all_of(wanted_, &Wanted::is_found);
}

Phrase PlayerSearch::doubt() const {
  const std::scoped_lock lock{mutex_};
  Phrase doubt;
  for (const Wanted& wanted : wanted_) {
    if (wanted.is_found || wanted.holders.empty()) continue;
    std::string list;
    std::size_t count = 0;
    for (const std::string& holder : wanted.holders)
      list +=
          (list.empty() ? "" : ", ") + (++count > most_holders_listed ? "..." : fmt::format("'{}'", excerpt(holder)));
    doubt.append({". ", "。"},
                 say({"no player is called '{0}', but these names hold it: {1}. Give a whole name, or '*{0}*' for all "
                      "of them",
                      "「{0}」という対局者はいません。これを含む名前は {1} です。名前全体を指定するか、すべて選ぶには "
                      "'*{0}*' と指定してください"},
                     escape_invalid_utf8(wanted.name), list));
  }
  return doubt;
}

}  // namespace kifu
