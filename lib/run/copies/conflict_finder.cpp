#include "run/copies/conflict_finder.hpp"

#include "analysis/identity/same_game.hpp"
#include "analysis/rules/conflicting_copy.hpp"
#include "base/packing.hpp"

namespace kifu {

void ConflictFinder::check(CheckedGame& game) {
  if (!game.traced) return;
  const TracedGame traced = *std::exchange(game.traced, std::nullopt);
  Diagnostic& diagnostic = game.as_conflicting;
  bool is_new = !traced.trace.is_blank();
  for (const std::uint32_t candidate : index_.candidates(traced)) {
    const std::string packed = shelf_.at(candidate);
    std::string_view rest = packed;
    const GameTrace earlier = GameTrace::take_from(rest);
    if (!distance_as_copies(earlier, traced.trace)) continue;
    std::string name;
    std::uint64_t fingerprint = 0;
    unpack(rest, name, fingerprint);
    is_new = is_new && (fingerprint != diagnostic.fingerprint || earlier.particulars != traced.trace.particulars);
    const Phrase message = game.may_conflict ? conflict_message(traced.trace, earlier, name) : Phrase{};
    if (message.empty()) continue;
    if (game.rivals.empty()) diagnostic.finding.message = message;
    if (std::ranges::count(game.rivals, fingerprint) == 0) game.rivals.push_back(fingerprint);
  }
  if (!game.rivals.empty()) game.diagnostics.insert(game.diagnostics.begin(), diagnostic);
  if (!is_new) return;
  std::string packed;
  traced.trace.append_to(packed);
  pack(packed, game.name(), diagnostic.fingerprint);
  index_.add(traced, shelf_.add(packed));
}

}  // namespace kifu
