#include "run/copies/conflict_finder.hpp"

#include "analysis/rules/conflicting_copy.hpp"

namespace kifu {

void ConflictFinder::check(CheckedGame& game) {
  if (!game.traced) return;
  for (const CopyFinder::Earlier& earlier : copies_.add(*game.traced, game.name())) {
    const Phrase message =
        game.may_conflict ? conflict_message(game.traced->trace, earlier.trace, earlier.note) : Phrase{};
    if (message.empty()) continue;
    game.as_conflicting.finding.message = message;
    game.diagnostics.insert(game.diagnostics.begin(), game.as_conflicting);
    break;
  }
  game.traced.reset();
}

}  // namespace kifu
