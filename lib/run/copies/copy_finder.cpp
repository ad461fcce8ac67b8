#include "run/copies/copy_finder.hpp"

#include <algorithm>
#include <limits>

namespace kifu {
namespace {

/// Whether the later game can have no copy, and no conflict with one, that the earlier lacks.
bool stands_for(const CopyFinder::Earlier& earlier, const GameTrace& later) {
  const GameTrace& trace = earlier.trace;
  return earlier.distance == 0 && trace.moves.size() == later.moves.size() &&
         trace.facts.winner == later.facts.winner && trace.facts.komi == later.facts.komi;
}

}  // namespace

std::vector<CopyFinder::Earlier> CopyFinder::add(const TracedGame& game, std::string_view note) {
  const std::uint32_t number = shelf_.size();
  Link own{number, std::numeric_limits<int>::max()};
  std::vector<Earlier> copies;
  for (const std::uint32_t candidate : index_.candidates(game.sketch)) {
    const std::string packed = shelf_.at(candidate);
    std::string_view rest = packed;
    GameTrace trace = GameTrace::take_from(rest);
    const std::optional<int> distance = distance_as_copies(trace, game.trace);
    if (!distance) continue;
    // A record goes with its twin before any other copy.
    const std::size_t length = game.trace.moves.size();
    const bool is_twin = *distance == 0 && trace.moves.size() == length;
    Link& link = trace.moves.size() >= length ? own : links_[candidate];
    if (const int nearness = is_twin ? -1 : *distance; nearness < link.distance)
      link = {&link == &own ? candidate : number, nearness};
    copies.push_back({candidate, *distance, std::move(trace), std::string{rest}});
  }
  packed_.clear();
  game.trace.append_to(packed_);
  shelf_.add(packed_ += note);
  links_.push_back(own);
  if (std::ranges::none_of(copies, [&game](const Earlier& earlier) { return stands_for(earlier, game.trace); }))
    index_.add(game.sketch, number);
  return copies;
}

GameTrace CopyFinder::trace_of(std::uint32_t game) const {
  const std::string packed = shelf_.at(game);
  std::string_view rest = packed;
  return GameTrace::take_from(rest);
}

std::string CopyFinder::note_of(std::uint32_t game) const {
  const std::string packed = shelf_.at(game);
  std::string_view rest = packed;
  GameTrace::take_from(rest);
  return std::string{rest};
}

void CopyFinder::rank(Group& group) const {
  auto best = group.begin();
  GameTrace best_trace = trace_of(best->game);
  for (auto member = std::next(best); member != group.end(); ++member) {
    if (GameTrace trace = trace_of(member->game); trace.is_better_than(best_trace))
      std::tie(best, best_trace) = std::pair{member, std::move(trace)};
  }
  std::rotate(group.begin(), best, std::next(best));
  for (Member& member : std::span{group}.subspan(1))
    member.relation = compare(best_trace, trace_of(member.game)).relation;
}

void CopyFinder::for_each_group(const std::function<void(const Group&)>& visit) {
  index_ = {};
  constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
  const auto root_of = [this](std::uint32_t game) {
    while (links_[game].game != game) game = links_[game].game = links_[links_[game].game].game;
    return game;
  };
  // Going backwards chains the games of each group in input order.
  std::vector<std::uint32_t> first(links_.size(), none);
  std::vector<std::uint32_t> next(links_.size());
  for (std::uint32_t game = shelf_.size(); game-- > 0;) next[game] = std::exchange(first[root_of(game)], game);
  Group group;
  for (std::uint32_t game = 0; game < shelf_.size(); ++game) {
    if (first[root_of(game)] != game) continue;
    group.clear();
    for (std::uint32_t member = game; member != none; member = next[member]) group.push_back({member, Relation::best});
    if (group.size() > 1) rank(group);
    visit(group);
  }
}

}  // namespace kifu
