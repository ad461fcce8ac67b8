#include "run/copies/copy_finder.hpp"

#include <algorithm>
#include <limits>

#include "base/packing.hpp"

namespace kifu {

std::uint32_t CopyFinder::add(const TracedGame& game, std::uint64_t digest, std::string_view note) {
  std::string packed;
  game.trace.append_to(packed);
  pack(packed, game.sketch, game.line);
  notes_.add(note);
  const std::uint32_t number = traces_.add(packed);
  standings_.push_back(
      {game.sketch.moves, game.trace.facts.is_legal, game.trace.facts.richness, number, game.line, digest});
  return number;
}

TracedGame CopyFinder::traced(std::uint32_t game) const {
  const std::string packed = traces_.at(game);
  std::string_view rest = packed;
  TracedGame record{GameTrace::take_from(rest), {}, 0};
  unpack(rest, record.sketch, record.line);
  return record;
}

std::vector<std::uint32_t> CopyFinder::other_leaders_for(std::uint32_t game) const {
  std::vector<std::uint32_t> leaders;
  for (auto [entry, end] = other_leaders_.equal_range(game); entry != end; ++entry) leaders.push_back(entry->second);
  return leaders;
}

std::uint32_t CopyFinder::choose_leader(const TracedGame& record, std::uint32_t game, const CopyIndex& index) {
  // The last two settle a tie by what a merge does not change.
  using Nearness = std::tuple<bool, int, int, std::uint64_t, std::uint64_t>;
  std::vector<std::pair<Nearness, std::uint32_t>> fits;
  for (const std::uint32_t leader : index.candidates(record)) {
    const TracedGame longer = traced(leader);
    const std::optional<int> distance = distance_as_copies(longer.trace, record.trace);
    if (!distance) continue;
    const KnownGame& known = known_.try_emplace(leader, longer.trace.particulars).first->second;
    const std::optional<int> agreement = known.agreement(record.trace.particulars, may_be_opening(record.trace));
    if (!agreement) continue;
    const bool is_twin = *distance == 0 && longer.sketch.moves == record.sketch.moves;
    fits.push_back({{is_twin, -*distance, *agreement, longer.line, longer.trace.particulars.digest()}, leader});
  }
  if (fits.empty()) return game;
  const std::uint32_t chosen = std::ranges::max(fits).second;
  known_.at(chosen).add(record.trace.particulars);
  for (const auto& [nearness, leader] : fits) {
    if (leader != chosen) other_leaders_.emplace(game, leader);
  }
  return chosen;
}

void CopyFinder::join_groups() {
  // A merge or a conversion changes the richness and the bytes, so those order only records with the same moves.
  std::ranges::sort(standings_, [](const Standing& one, const Standing& other) {
    return std::tie(other.moves, other.is_legal, one.line, other.richness, one.digest, one.game) <
           std::tie(one.moves, one.is_legal, other.line, one.richness, other.digest, other.game);
  });
  leaders_.resize(standings_.size());
  CopyIndex index;
  std::uint32_t length = 0;
  for (const Standing& standing : standings_) {
    // Twins are of one length.
    if (std::exchange(length, standing.moves) != standing.moves) index.twins = {};
    const TracedGame record = traced(standing.game);
    const std::uint32_t leader = leaders_[standing.game] = choose_leader(record, standing.game, index);
    if (leader == standing.game) {
      if (!record.trace.is_blank()) index.add(record, leader);
      continue;
    }
    // Its own twins must find the group too, however many others the sketches have taken in by then.
    std::vector<std::uint32_t> found;
    index.twins.find(record.line, record.trace.particulars, found);
    if (std::ranges::count(found, leader) == 0) index.twins.add(record.line, record.trace.particulars, leader);
  }
  known_ = {};
}

void CopyFinder::rank(Group& group) const {
  auto best = group.begin();
  GameTrace best_trace = traced(best->game).trace;
  for (auto member = std::next(best); member != group.end(); ++member) {
    if (GameTrace trace = traced(member->game).trace; trace.is_better_than(best_trace))
      std::tie(best, best_trace) = std::pair{member, std::move(trace)};
  }
  std::rotate(group.begin(), best, std::next(best));
  for (Member& member : std::span{group}.subspan(1))
    member.relation = compare(best_trace, traced(member.game).trace).relation;
}

void CopyFinder::for_each_group(const std::function<void(const Group&)>& visit) {
  join_groups();
  constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
  // Going backwards chains the records of each group in the order in which they joined it.
  std::vector<std::uint32_t> first(leaders_.size(), none);
  std::vector<std::uint32_t> next(leaders_.size());
  for (; !standings_.empty(); standings_.pop_back()) {
    const std::uint32_t game = standings_.back().game;
    next[game] = std::exchange(first[leaders_[game]], game);
  }
  Group group;
  for (const std::uint32_t leader : leaders_) {
    group.clear();
    for (std::uint32_t member = std::exchange(first[leader], none); member != none; member = next[member])
      group.push_back({member, Relation::best});
    if (group.size() > 1) rank(group);
    if (!group.empty()) visit(group);
  }
}

}  // namespace kifu
