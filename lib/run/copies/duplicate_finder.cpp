#include "run/copies/duplicate_finder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "system/file_status.hpp"

namespace kifu {

const DuplicateFinder::FirstCopy* DuplicateFinder::find_earlier(FirstCopy game) {
  // Thousands of short games can have the same moves. Past this many, only one with the same particulars is found.
  constexpr std::size_t most_compared = 32;
  const GameIdentity& identity = game.identity;
  std::vector<FirstCopy>* alike = &first_copies_[identity.key];
  for (const FirstCopy& first : *alike) {
    if (first.identity.may_be(identity)) return &first;
  }
  if (alike->size() == most_compared) {
    alike = &first_copies_[fmt::format("{}|{}", identity.key, fmt::join(identity.particulars, "|"))];
    if (!alike->empty()) return alike->data();
  }
  alike->push_back(std::move(game));
  return nullptr;
}

void DuplicateFinder::check(CheckedGame& game) {
  if (game.identity.key.empty()) return;
  const std::string within =
      fmt::format("{}|{}", game.path.substr(std::min(game.file.size(), game.path.size())), game.index);
  const FirstCopy* first = find_earlier({game.name(), game.file, game.path, within, game.identity});
  // A file that is named twice, or through a link, is no copy of itself.
  if (first == nullptr || !game.may_be_duplicate || (first->within == within && are_same_file(first->file, game.file)))
    return;
  game.first_copy_file = first->file;
  game.first_copy_path = first->path;
  game.as_duplicate.finding.message = same_game_message(first->place);
  game.diagnostics.insert(game.diagnostics.begin(), game.as_duplicate);
}

}  // namespace kifu
