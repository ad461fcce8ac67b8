#include "run/copies/duplicate_finder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/hash.hpp"
#include "system/file_status.hpp"

namespace kifu {

DuplicateFinder::FirstCopy* DuplicateFinder::find_earlier(std::uint64_t line, const GameIdentity& identity) {
  std::vector<std::uint32_t> candidates;
  index_.find(line, identity.particulars, candidates);
  std::ranges::sort(candidates);
  FirstCopy* found = nullptr;
  std::optional<int> best;
  for (const std::uint32_t number : candidates) {
    FirstCopy& first = first_copies_[number];
    if (const std::optional<int> agreement = first.game.agreement(identity.particulars, identity.may_be_opening);
        agreement > best)
      std::tie(found, best) = std::pair{&first, agreement};
  }
  return found;
}

void DuplicateFinder::check(CheckedGame& game) {
  if (game.identity.key.empty()) return;
  const std::string within =
      fmt::format("{}|{}", game.path.substr(std::min(game.file.size(), game.path.size())), game.index);
  const std::uint64_t line = hash_of(game.identity.key);
  const Particulars& particulars = game.identity.particulars;
  FirstCopy* first = find_earlier(line, game.identity);
  if (first == nullptr) {
    index_.add(line, particulars, static_cast<std::uint32_t>(first_copies_.size()));
    first_copies_.push_back({game.name(), game.file, game.path, within, KnownGame{particulars}});
    return;
  }
  first->game.add(particulars);
  // A file that is named twice, or through a link, is no copy of itself.
  if (!game.may_be_duplicate || (first->within == within && are_same_file(first->file, game.file))) return;
  game.first_copy_file = first->file;
  game.first_copy_path = first->path;
  game.as_duplicate.finding.message = same_game_message(first->place);
  game.diagnostics.insert(game.diagnostics.begin(), game.as_duplicate);
}

}  // namespace kifu
