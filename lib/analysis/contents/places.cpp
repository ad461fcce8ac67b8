#include "analysis/contents/places.hpp"

#include <algorithm>
#include <set>

#include "base/hash.hpp"

namespace kifu {

namespace {

/// For each node, a hash of the steps from it to the end of its line.
std::vector<std::uint64_t> line_hashes(const std::vector<Transcript::Node>& nodes) {
  std::vector<std::uint64_t> lines(nodes.size());
  for (std::size_t index = nodes.size() - 1; index > 0; --index) {
    if (nodes[index].kind != StepKind::note) lines[index] = mixed(lines[index] + nodes[index].step + 1);
    if (!nodes[index].opens_a_variation) lines[nodes[index].parent] = lines[index];
  }
  return lines;
}

/// The number of the newest of `own` among the lines that start alike.
std::size_t number_among_twins(const std::vector<std::uint64_t>& own, const std::vector<std::uint64_t>& others,
                               const std::set<std::uint64_t>& all_own_lines) {
  constexpr std::size_t most_searched = 64;
  const std::size_t number = own.size() - 1;
  if (others.size() > most_searched || own.size() > most_searched) return number;
  auto earlier_copies = std::ranges::count(own, own.back()) - 1;
  for (std::size_t index = 0; index < others.size(); ++index) {
    if (others[index] == own.back() && earlier_copies-- == 0) return index;
  }
  return number < others.size() && all_own_lines.contains(others[number]) ? others.size() + most_searched + number
                                                                          : number;
}

}  // namespace

Places Places::of(const Transcript& transcript, std::span<const std::uint64_t> main_moves, const Places* other) {
  const std::vector<Transcript::Node>& nodes = transcript.nodes;
  Places places{std::vector<std::uint64_t>(nodes.size(), 1)};
  // A node that only holds text does not shift the moves after it, so that a record with more of them holds the rest.
  std::vector<std::uint64_t> latest_steps = places.of_nodes;
  std::vector<std::uint64_t> notes_since(nodes.size());
  const std::vector<std::uint64_t> lines = line_hashes(nodes);
  const std::set<std::uint64_t> all_lines =
      other == nullptr ? std::set<std::uint64_t>{} : std::set(lines.begin(), lines.end());
  for (std::size_t index = 1; index < nodes.size(); ++index) {
    const Transcript::Node& node = nodes[index];
    const std::uint64_t before = latest_steps[index] = latest_steps[node.parent];
    std::uint64_t& place = places.of_nodes[index];
    if (node.kind == StepKind::note && !node.opens_a_variation) {
      place = mixed(before + (notes_since[index] = notes_since[node.parent] + 1));
      continue;
    }
    place = mixed(mixed(before) + node.step * 2 + (node.is_main ? 1 : 0));
    if (!node.is_main) {
      place = mixed(place + (node.opens_a_variation ? notes_since[node.parent] : 0));
      std::vector<std::uint64_t>& twins = places.twins[place];
      twins.push_back(lines[index]);
      const bool has_others = other != nullptr && other->twins.contains(place);
      place =
          mixed(place + (has_others ? number_among_twins(twins, other->twins.at(place), all_lines) : twins.size() - 1));
      places.forks[before].push_back(place);
    } else if (node.kind == StepKind::move && !main_moves.empty()) {
      place = main_moves[static_cast<std::size_t>(node.number - 1)];
    }
    latest_steps[index] = place;
  }
  std::erase_if(places.forks, [](const auto& fork) { return fork.second.size() < 2; });
  return places;
}

Places Places::by_moves(const Transcript& transcript) {
  Places places{{1}};
  for (const Transcript::Node& node : std::span{transcript.nodes}.subspan(1)) {
    const std::uint64_t before = places.of_nodes[node.parent];
    const bool is_step = node.kind == StepKind::move || node.kind == StepKind::setup;
    places.of_nodes.push_back(is_step ? mixed(mixed(before) + node.step) : before);
  }
  return places;
}

}  // namespace kifu
