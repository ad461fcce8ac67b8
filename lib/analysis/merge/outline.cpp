#include "analysis/merge/outline.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "base/hash.hpp"
#include "record/setup_effect.hpp"

namespace kifu {
namespace {

Outline::Node outline_of(const Replay& game, NodeId id, StepKind kind, Color mover) {
  if (kind == StepKind::move) return {kind, move_code::of(game, id)};
  if (kind == StepKind::ending) {
    const Result result = result_of_stops(game.record().shogi, id, mover);
    return {kind, 0, static_cast<std::uint64_t>(result.ending) * 4 + static_cast<std::uint64_t>(result.winner)};
  }
  go::SetupEffect effect;
  if (kind == StepKind::setup) effect.add(game.record().go, id);
  return {kind, 0, effect.hash()};
}

/// The same for steps that are alike.
std::uint64_t rough_key(const Outline::Node& node, GameKind game) {
  const MoveCode move = game == GameKind::go ? node.move : node.move & move_code::destination_bits;
  return mixed(node.more + 1) + std::uint64_t{move} * 4 + static_cast<unsigned>(node.kind);
}

}  // namespace

Outline::Outline(const Replay& game) : game_{game.record().game} {
  const Record& record = game.record();
  const Nodes nodes{record};
  std::vector<Color> movers{record.shogi.start.to_move()};
  for (NodeId id = root_node + 1; id < nodes.size(); ++id) {
    const NodeId parent = nodes[id].parent;
    Node node = outline_of(game, id, nodes[id].kind, movers[parent]);
    movers.push_back(node.kind == StepKind::move ? opponent(movers[parent]) : movers[parent]);
    node.opens_a_variation = tree_[parent].first_child != no_node;
    node.is_main = (*this)[parent].is_main && !node.opens_a_variation;
    node.host = node.kind != StepKind::note || node.opens_a_variation ? id : (*this)[parent].host;
    tree_.add(parent, node, {});
    tree_[node.host].step.last_note = id;
  }
  for (NodeId id = tree_.size() - 1; id != root_node; --id) {
    Node& node = tree_[id].step;
    const NodeId next = node.host == id ? next_step(id) : no_node;
    // A note that opens a variation is known by the step after it.
    if (node.kind == StepKind::note && next != no_node) node.more = rough_key((*this)[next], game_);
    node.line = mixed(rough_key(node, game_) + mixed(node.move + (next == no_node ? 0 : (*this)[next].line)));
  }
  for (const Property& property : record.properties()) {
    if (property.kind == PropertyKind::comment || property.key == "C")
      tree_[(*this)[property.node].host].step.comments += hash_of(trim(property.value));
  }
}

/// The next step of its line comes first.
std::vector<NodeId> Outline::steps_after(NodeId host) const {
  std::vector<NodeId> steps;
  if (next_step(host) != no_node) steps.push_back(next_step(host));
  for (const NodeId node : NodeRange{tree_, host}) {
    const NodeId first = tree_[node].first_child;
    for (NodeId id = first == no_node ? first : tree_[first].next_sibling; id != no_node; id = tree_[id].next_sibling)
      steps.push_back(id);
    if (node == (*this)[host].last_note) break;
  }
  return steps;
}

/// In shogi, what goes on from the end of the main line is in a variation that plays the last move again.
std::vector<NodeId> Outline::steps_to_follow(NodeId host) const {
  std::vector<NodeId> steps = steps_after(host);
  if (game_ == GameKind::go || !(*this)[host].is_main || !steps.empty()) return steps;
  for (NodeId twin = tree_[host].next_sibling; twin != no_node; twin = tree_[twin].next_sibling) {
    if (is_like(twin, (*this)[host])) std::ranges::copy(steps_after(twin), std::back_inserter(steps));
  }
  return steps;
}

bool Outline::is_like(NodeId node, const Node& wanted) const {
  const Node& own = (*this)[node];
  return own.kind == wanted.kind && move_code::agree(game_, own.move, wanted.move) && own.more == wanted.more;
}

Outline::Fit Outline::fit_of(NodeId node, const Outline& other, NodeId wanted) const {
  constexpr int farthest = 500;
  bool has_new_comment = false;
  for (int length = 1;; ++length) {
    has_new_comment =
        has_new_comment || (other[wanted].comments != 0 && other[wanted].comments != (*this)[node].comments);
    wanted = other.next_step(wanted);
    if (wanted == no_node || next_step(node) == no_node || length == farthest) return {length};
    const std::vector<NodeId> steps = steps_after(node);
    const auto found = std::ranges::find_if(steps, [&](NodeId step) { return is_like(step, other[wanted]); });
    if (found == steps.end()) return {length, has_new_comment};
    node = *found;
  }
}

/// `alike` has the first line last.
NodeId Outline::take_best_fit(std::vector<NodeId>& alike, const Outline& other, NodeId wanted) const {
  constexpr int most_tried = 8;
  auto best = alike.rend();
  int longest = 0;
  for (auto step = alike.rbegin(); step != alike.rend() && step - alike.rbegin() < most_tried; ++step) {
    if (!is_like(*step, other[wanted])) continue;
    const bool goes_on = !(*this)[*step].opens_a_variation && !other[wanted].opens_a_variation;
    const Fit fit = goes_on ? Fit{std::numeric_limits<int>::max()} : fit_of(*step, other, wanted);
    if (fit.length > longest && !fit.misplaces_a_comment) std::tie(best, longest) = std::pair{step, fit.length};
  }
  if (best == alike.rend()) return no_node;
  const NodeId taken = *best;
  alike.erase(std::next(best).base());
  return taken;
}

/// Several lines may start with the same step, as where a variation begins with the move that was played.
void Outline::match_steps(std::vector<NodeId> steps, const Outline& other, std::vector<NodeId> wanted,
                          std::vector<NodeId>& matches) const {
  if (steps.empty() || wanted.empty()) return;
  const bool do_lines_go_on = (*this)[steps[0]].is_main == other[wanted[0]].is_main &&
                              (other[wanted[0]].is_main || (steps.size() == 1 && wanted.size() == 1));
  if (do_lines_go_on && !other[wanted[0]].opens_a_variation && is_like(steps[0], other[wanted[0]])) {
    matches[wanted[0]] = steps[0];
    steps.erase(steps.begin());
    wanted.erase(wanted.begin());
  }
  std::multimap<std::uint64_t, NodeId> by_line;
  for (const NodeId step : steps) by_line.emplace((*this)[step].line, step);
  for (const NodeId step : wanted) {
    const auto same = by_line.lower_bound(other[step].line);
    if (same == by_line.end() || same->first != other[step].line) continue;
    matches[step] = same->second;
    by_line.erase(same);
  }
  // The main line takes in no variation that goes on in another way.
  std::map<std::uint64_t, std::vector<NodeId>> by_step;
  for (const auto& [line, step] : by_line) {
    if (!(*this)[step].is_main) by_step[rough_key((*this)[step], game_)].push_back(step);
  }
  for (auto& [key, alike] : by_step) std::ranges::sort(alike, std::greater{});
  for (const NodeId step : wanted) {
    if (matches[step] == no_node) matches[step] = take_best_fit(by_step[rough_key(other[step], game_)], other, step);
  }
}

std::vector<NodeId> Outline::match(const Outline& other) const {
  std::vector<NodeId> matches(other.tree_.size(), no_node);
  matches[root_node] = root_node;
  for (NodeId id = root_node; id < other.tree_.size(); ++id) {
    matches[id] = matches[other[id].host];
    if (other[id].host == id && matches[id] != no_node)
      match_steps(steps_to_follow(matches[id]), other, other.steps_after(id), matches);
  }
  return matches;
}

}  // namespace kifu
