#include "formats/kif/variations.hpp"

#include <algorithm>
#include <utility>

#include "board/shogi/resolve.hpp"
#include "board/shogi/start_faults.hpp"

namespace kifu::kif {
namespace {

bool is_playable(const shogi::Position& start) {
  return !king_left_in_check(start) && surplus_kinds(start).empty() && !has_extra_king(start, Color::black) &&
         !has_extra_king(start, Color::white);
}

bool play_if_legal(shogi::Position& position, const shogi::WrittenMove& written) {
  if (written.is_pass()) {
    position.set_to_move(opponent(position.to_move()));
    return true;
  }
  const auto [move, fault] = resolve(position, written);
  if (fault != shogi::Fault::none || position.at(move.to).kind() == shogi::Kind::king ||
      judge(position, move) != shogi::Fault::none)
    return false;
  position.play(move);
  return true;
}

}  // namespace

/// 0 for the main line.
std::size_t VariationPlacer::line_of(NodeId node) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(starts_, node) - starts_.begin());
}

std::vector<NodeId> VariationPlacer::earlier_parents(NodeId node, int number) const {
  constexpr int most_lines = 8;
  const Tree<shogi::Step>& tree = game_.tree;
  std::vector<NodeId> parents;
  std::size_t line = line_of(node);
  for (int count = 0; count < most_lines && line > 0; ++count) {
    line = line_of(tree[starts_[line - 1]].parent);
    const NodeId first = line == 0 ? root_node + 1 : starts_[line - 1];
    const std::int64_t rival = std::int64_t{first} + number - tree[first].step.number;
    if (rival <= first || rival >= starts_[line]) continue;
    const Tree<shogi::Step>::Node& replaced = tree[static_cast<NodeId>(rival)];
    if (replaced.step.number == number && tree[replaced.parent].step.is_move()) parents.push_back(replaced.parent);
  }
  return parents;
}

void VariationPlacer::open(NodeId parent, std::vector<NodeId> others) {
  starts_.push_back(game_.tree.size());
  others_ = std::move(others);
  elder_sibling_ = game_.tree[parent].last_child;
}

VariationPlacer::Outcome VariationPlacer::close() {
  const std::vector<NodeId> others = std::exchange(others_, {});
  const Tree<shogi::Step>& tree = game_.tree;
  if (!starts_.empty() && starts_.back() == tree.size()) {
    starts_.pop_back();
    return Outcome::stays;
  }
  if (others.empty()) return Outcome::stays;
  // A line that ends in a foul is meant to be illegal.
  if (tree[tree.size() - 1].step.stop.ending == Ending::foul || can_be_played_after(tree[starts_.back()].parent))
    return Outcome::stays;
  const auto fitting = std::ranges::find_if(others, [this](NodeId parent) { return can_be_played_after(parent); });
  if (fitting == others.end()) return Outcome::fits_nowhere;
  move_below(*fitting);
  return Outcome::moved;
}

bool VariationPlacer::can_be_played_after(NodeId parent) {
  const Tree<shogi::Step>& tree = game_.tree;
  std::vector<NodeId> line;
  for (NodeId id = parent; id != root_node && line.size() < moves_to_try_; id = tree[id].parent) line.push_back(id);
  std::ranges::reverse(line);
  for (NodeId id = starts_.back(); id < tree.size(); ++id) line.push_back(id);
  moves_to_try_ -= std::min(moves_to_try_, line.size());
  if (!start_) start_ = start_reader_.position();
  shogi::Position position = *start_;
  if (moves_to_try_ == 0 || !is_playable(position)) return false;

  shogi::Square last_square;
  for (const NodeId id : line) {
    shogi::WrittenMove move = tree[id].step.move;
    if (!move.to) continue;
    if (move.is_same_square && last_square) move.to = last_square;
    if (!play_if_legal(position, move)) return false;
    last_square = move.to;
  }
  return true;
}

void VariationPlacer::move_below(NodeId parent) {
  Tree<shogi::Step>& tree = game_.tree;
  const NodeId first = starts_.back();
  Tree<shogi::Step>::Node& former = tree[tree[first].parent];
  former.last_child = elder_sibling_;
  (elder_sibling_ == no_node ? former.first_child : tree[elder_sibling_].next_sibling) = no_node;
  tree[first].parent = parent;
  tree[std::exchange(tree[parent].last_child, first)].next_sibling = first;
  for (NodeId id = first; id < tree.size() && tree[id].step.move.is_same_square; ++id)
    tree[id].step.move.to = tree[parent].step.move.to;
}

}  // namespace kifu::kif
