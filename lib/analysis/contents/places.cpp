#include "analysis/contents/places.hpp"

#include <unordered_map>

#include "base/hash.hpp"

namespace kifu {

Places Places::of(const Transcript& transcript, std::span<const std::uint64_t> main_moves) {
  using Kind = Transcript::Node::Kind;
  const std::vector<Transcript::Node>& nodes = transcript.nodes;
  Places places{std::vector<std::uint64_t>(nodes.size(), 1)};
  // A node that only holds text does not shift the moves after it, so that a record with more of them holds the rest.
  std::vector<std::uint64_t> latest_steps = places.of_nodes;
  std::vector<std::uint64_t> notes_since(nodes.size());
  std::unordered_map<std::uint64_t, std::uint64_t> twins;
  for (std::size_t index = 1; index < nodes.size(); ++index) {
    const Transcript::Node& node = nodes[index];
    const std::uint64_t before = latest_steps[index] = latest_steps[node.parent];
    std::uint64_t& place = places.of_nodes[index];
    if (node.kind == Kind::note && !node.opens_a_variation) {
      place = mixed(before + (notes_since[index] = notes_since[node.parent] + 1));
      continue;
    }
    place = mixed(mixed(before) + node.step * 2 + (node.is_main ? 1 : 0));
    if (!node.is_main) {
      place = mixed(place + (node.opens_a_variation ? notes_since[node.parent] : 0));
      // Several lines may start with the same move.
      place = mixed(place + twins[place]++);
      places.forks[before].push_back(place);
    } else if (node.kind == Kind::move && !main_moves.empty()) {
      place = main_moves[static_cast<std::size_t>(node.number - 1)];
    }
    latest_steps[index] = place;
  }
  std::erase_if(places.forks, [](const auto& fork) { return fork.second.size() < 2; });
  return places;
}

Places Places::by_moves(const Transcript& transcript) {
  using Kind = Transcript::Node::Kind;
  Places places{{1}};
  for (const Transcript::Node& node : std::span{transcript.nodes}.subspan(1)) {
    const std::uint64_t before = places.of_nodes[node.parent];
    const bool is_step = node.kind == Kind::move || node.kind == Kind::setup;
    places.of_nodes.push_back(is_step ? mixed(mixed(before) + node.step) : before);
  }
  return places;
}

}  // namespace kifu
