#include "analysis/identity/twin_index.hpp"

#include "analysis/filters/folded_name.hpp"
#include "base/hash.hpp"

namespace kifu {

std::array<std::uint64_t, 6> TwinIndex::finer_keys(std::uint64_t line, const Particulars& particulars) {
  const std::uint64_t black = mixed(hash_of(folded_name(particulars.players[0])) + 1);
  const std::uint64_t white = mixed(hash_of(folded_name(particulars.players[1])) + 2);
  const std::uint64_t date = Particulars{.date = particulars.date}.digest();
  const std::uint64_t moment = Particulars{.date = particulars.date, .minute = particulars.minute}.digest() + 1;
  std::array keys{black, white, date, black + white, black + white + date, black + white + moment};
  for (std::uint64_t& key : keys) key = mixed(key + line);
  return keys;
}

void TwinIndex::find(std::uint64_t line, const Particulars& particulars, std::vector<std::uint32_t>& games) const {
  const auto take = [&](std::uint64_t key) {
    std::size_t count = 0;
    for (auto [entry, end] = games_.equal_range(key); entry != end; ++entry, ++count) games.push_back(entry->second);
    return count;
  };
  if (take(line) < most_under_a_key) return;
  for (const std::uint64_t key : finer_keys(line, particulars)) take(key);
}

void TwinIndex::add(std::uint64_t line, const Particulars& particulars, std::uint32_t game) {
  const auto put = [&](std::uint64_t key) {
    const bool has_room = games_.count(key) < most_under_a_key;
    if (has_room) games_.emplace(key, game);
    return has_room;
  };
  if (put(line)) return;
  for (const std::uint64_t key : finer_keys(line, particulars)) put(key);
}

}  // namespace kifu
