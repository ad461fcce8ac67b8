#include "record/reshaping.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "record/go_values.hpp"
#include "record/nodes.hpp"

namespace kifu {
namespace {

struct Turning {
  go::Symmetry symmetry;
  go::Size size;

  go::Point operator()(go::Point point) const { return size.contains(point) ? symmetry(point, size) : point; }

  void set_corners(go::Point& top_left, go::Point& bottom_right) const {
    if (!size.contains(bottom_right)) return;
    const go::Point one = (*this)(top_left);
    const go::Point other = (*this)(bottom_right);
    top_left = {std::min(one.x, other.x), std::min(one.y, other.y)};
    bottom_right = {std::max(one.x, other.x), std::max(one.y, other.y)};
  }

  std::string value(std::string_view name, std::string_view old) const {
    const std::string_view text = name == "LB" ? trim_start(old) : trim(old);
    std::optional<go::Point> first = go::point_from_sgf(text.substr(0, 2));
    if (!first || (text.size() > 2 && text[2] != ':')) return std::string{old};
    std::optional<go::Point> second =
        name == "LB" || text.size() != 5 ? std::nullopt : go::point_from_sgf(text.substr(3));
    if (!second) return to_sgf((*this)(*first)).append(text.substr(2));
    if (name == "AR" || name == "LN") return to_sgf((*this)(*first)) + ':' + to_sgf((*this)(*second));
    set_corners(*first, *second);
    return to_sgf(*first) + ':' + to_sgf(*second);
  }
};

/// The corners count from the top right, in which the point nearer the right edge comes first.
int rank_of(go::Point point, go::Size size, bool is_clockwise) {
  const bool is_right = point.x * 2 >= size.width - 1;
  const bool is_top = point.y * 2 <= size.height - 1;
  const int clockwise = (is_right ? 0 : 2) + (is_right == is_top ? 0 : 1);
  return ((is_clockwise ? clockwise : (4 - clockwise) % 4) * 64 + 63 - point.x) * 64 + point.y;
}

/// Handicap stones fill the corners clockwise, and white's first move goes to the top left.
std::vector<int> ranks_of_main_line(const go::Game& game, const Turning& turning) {
  std::vector<int> ranks;
  for (const NodeId id : main_line(game.tree)) {
    const go::Step& step = game.tree[id].step;
    const auto known = std::ssize(ranks);
    for (const go::Setup& setup : game.setups_of(step)) {
      for_each_point(setup, [&](go::Point point) {
        ranks.push_back(rank_of(turning(point), game.size, true) * 4 + static_cast<int>(setup.stone));
      });
    }
    std::sort(ranks.begin() + known, ranks.end());
    if (step.move.action == go::Action::play) ranks.push_back(rank_of(turning(step.move.point), game.size, false));
  }
  return ranks;
}

template <typename Step>
void copy_nodes(const Tree<Step>& tree, std::span<const NodeId> chosen, std::span<const NodeId> numbers,
                Tree<Step>& copy) {
  copy[root_node].step = tree[root_node].step;
  copy[root_node].span = tree[root_node].span;
  for (const NodeId id : chosen.subspan(1)) copy.add(numbers[tree[id].parent], tree[id].step, tree[id].span);
}

void copy_game(const go::Game& game, std::span<const NodeId> chosen, std::span<const NodeId> numbers, go::Game& copy) {
  std::tie(copy.size, copy.rules, copy.handicap, copy.number_gaps) =
      std::tie(game.size, game.rules, game.handicap, game.number_gaps);
  copy_nodes(game.tree, chosen, numbers, copy.tree);
  for (NodeId id = root_node; id < copy.tree.size(); ++id) {
    const std::span<const go::Setup> setups = game.setups_of(copy.tree[id].step);
    copy.tree[id].step.first_setup = copy.tree[id].step.setup_count = 0;
    for (const go::Setup& setup : setups) copy.add_setup(id, setup);
  }
}

void copy_game(const shogi::Game& game, std::span<const NodeId> chosen, std::span<const NodeId> numbers,
               shogi::Game& copy) {
  std::tie(copy.start, copy.start_span, copy.handicap, copy.moves_before) =
      std::tie(game.start, game.start_span, game.handicap, game.moves_before);
  copy_nodes(game.tree, chosen, numbers, copy.tree);
}

void renumber_gaps(std::vector<go::NumberGap>& gaps, const std::vector<NodeId>& numbers) {
  for (go::NumberGap& gap : gaps) gap.node = gap.node < numbers.size() ? numbers[gap.node] : no_node;
  std::erase_if(gaps, [](const go::NumberGap& gap) { return gap.node == no_node; });
}

}  // namespace

void turn(Record& record, go::Symmetry symmetry) {
  if (record.game != GameKind::go) return;
  go::Game& game = record.go;
  const Turning turning{symmetry, game.size};
  for (NodeId id = root_node; id < game.tree.size(); ++id) {
    go::Move& move = game.tree[id].step.move;
    if (move.action == go::Action::play) move.point = turning(move.point);
  }
  for (auto* rectangles : {&game.setups, &game.territory}) {
    for (go::Setup& rectangle : *rectangles) turning.set_corners(rectangle.top_left, rectangle.bottom_right);
  }
  for (Property& property : record.properties_to_change()) {
    if (go::holds_points(property.key)) property.value = record.keep(turning.value(property.key, property.value));
  }
  game.size = symmetry(game.size);
}

go::Symmetry usual_orientation(const go::Game& game) {
  go::Symmetry best{0};
  std::vector<int> lowest = ranks_of_main_line(game, {best, game.size});
  for (int index = 1; index < go::Symmetry::count; ++index) {
    const go::Symmetry symmetry{index};
    if (symmetry(game.size) != game.size) continue;
    if (std::vector<int> ranks = ranks_of_main_line(game, {symmetry, game.size}); ranks < lowest)
      std::tie(best, lowest) = std::pair{symmetry, std::move(ranks)};
  }
  return best;
}

std::vector<NodeId> branches_at_root(const Record& record) {
  const Nodes nodes{record};
  NodeId fork = root_node;
  while (!nodes[fork].is_move() && nodes[fork].first_child != no_node &&
         nodes[nodes[fork].first_child].next_sibling == no_node)
    fork = nodes[fork].first_child;
  std::vector<NodeId> branches;
  for (NodeId id = nodes[fork].first_child; id != no_node && !nodes[fork].is_move(); id = nodes[id].next_sibling)
    branches.push_back(id);
  return branches;
}

BranchCopier::BranchCopier(const Record& whole)
    : whole_{&whole}, properties_(whole.properties().size()), numbers_(Nodes{whole}.size(), no_node) {
  std::iota(properties_.begin(), properties_.end(), 0U);
  const auto node_of = [&whole](std::uint32_t index) { return whole.properties()[index].node; };
  if (!std::ranges::is_sorted(properties_, {}, node_of)) std::ranges::sort(properties_, {}, node_of);
}

void BranchCopier::choose_nodes(NodeId branch) {
  for (const NodeId id : chosen_) numbers_[id] = no_node;
  const Nodes nodes{*whole_};
  chosen_ = path_to(nodes, branch);
  for (std::vector<NodeId> waiting{nodes[branch].first_child}; !waiting.empty();) {
    const NodeId id = waiting.back();
    waiting.pop_back();
    if (id == no_node) continue;
    chosen_.push_back(id);
    waiting.insert(waiting.end(), {nodes[id].next_sibling, nodes[id].first_child});
  }
  for (NodeId number = root_node; number < chosen_.size(); ++number) numbers_[chosen_[number]] = number;
}

std::vector<std::uint32_t> BranchCopier::chosen_properties() const {
  const auto node_of = [this](std::uint32_t index) { return whole_->properties()[index].node; };
  std::vector<std::uint32_t> indexes;
  for (const NodeId id : chosen_)
    std::ranges::copy(std::ranges::equal_range(properties_, id, {}, node_of), std::back_inserter(indexes));
  std::ranges::sort(indexes);
  return indexes;
}

void BranchCopier::copy(NodeId branch, Record& copy) {
  const Record& whole = *whole_;
  const bool is_go = whole.game == GameKind::go;
  std::tie(copy.format, copy.encoding, copy.is_encoding_certain, copy.info) =
      std::tie(whole.format, whole.encoding, whole.is_encoding_certain, whole.info);
  choose_nodes(branch);
  if (is_go) {
    copy_game(whole.go, chosen_, numbers_, copy.go);
  } else {
    copy_game(whole.shogi, chosen_, numbers_, copy.shogi);
  }
  renumber_gaps(copy.go.number_gaps, numbers_);
  const Nodes nodes{whole};
  const bool is_main = branch == root_node || branch == nodes[nodes[branch].parent].first_child;
  if (is_main) copy.unkept = whole.unkept;
  if (!is_main && !is_go) copy.info.result = stated_result(copy.shogi);
  for (const std::uint32_t index : chosen_properties()) {
    Property property = whole.properties()[index];
    property.node = numbers_[property.node];
    if (is_main || !is_one_of(property.key, {"勝者", "結末"})) copy.add(property);
  }
}

std::vector<NodeId> copy_branch(const Record& whole, NodeId branch, Record& copy) {
  BranchCopier copier{whole};
  copier.copy(branch, copy);
  return copier.numbers();
}

std::vector<NodeId> insert_empty_nodes(Record& record, const std::vector<NodeId>& counts) {
  Tree<go::Step>& tree = record.go.tree;
  Tree<go::Step> longer;
  longer[root_node].step = tree[root_node].step;
  longer[root_node].span = tree[root_node].span;
  std::vector<NodeId> numbers;
  std::vector<NodeId> lowest;
  for (NodeId id = root_node; id < tree.size(); ++id) {
    numbers.push_back(id == root_node ? id : longer.add(lowest[tree[id].parent], tree[id].step, tree[id].span));
    lowest.push_back(numbers[id]);
    for (NodeId count = 0; count < counts[id]; ++count) lowest[id] = longer.add(lowest[id], {}, tree[id].span);
  }
  tree = std::move(longer);
  for (Property& property : record.properties_to_change()) property.node = numbers[property.node];
  renumber_gaps(record.go.number_gaps, numbers);
  record.go.allowed_fouls.clear();
  return numbers;
}

void put_line_first(Record& record, NodeId node) {
  const auto reorder = [node]<typename Step>(Tree<Step>& tree) {
    Tree<Step> reordered;
    reordered[root_node].step = tree[root_node].step;
    reordered[root_node].span = tree[root_node].span;
    std::vector<NodeId> numbers(tree.size(), no_node);
    numbers[root_node] = root_node;
    const auto add = [&](NodeId id) {
      if (numbers[id] == no_node) numbers[id] = reordered.add(numbers[tree[id].parent], tree[id].step, tree[id].span);
    };
    std::ranges::for_each(path_to(tree, node), add);
    for (NodeId id = root_node; id < tree.size(); ++id) add(id);
    tree = std::move(reordered);
    return numbers;
  };
  const std::vector<NodeId> numbers =
      record.game == GameKind::go ? reorder(record.go.tree) : reorder(record.shogi.tree);
  for (Property& property : record.properties_to_change()) property.node = numbers[property.node];
  for (go::NumberGap& gap : record.go.number_gaps) gap.node = numbers[gap.node];
  record.go.allowed_fouls.clear();
  record.shogi.allowed_fouls.clear();
}

void separate_moves(Record& record) {
  if (record.game != GameKind::go) return;
  Tree<go::Step>& tree = record.go.tree;
  std::vector<NodeId> counts(tree.size());
  for (NodeId id = root_node; id < tree.size(); ++id) {
    const go::Step& step = tree[id].step;
    counts[id] = step.is_move() && (id == root_node || step.setup_count > 0 || step.stated_turn) ? 1 : 0;
  }
  if (std::ranges::count(counts, 1U) == 0) return;
  const std::vector<NodeId> numbers = insert_empty_nodes(record, counts);
  std::vector<bool> is_split(tree.size());
  for (NodeId id = root_node; id < counts.size(); ++id) {
    if (counts[id] == 0 || numbers[id] + 1 == tree.size()) continue;
    is_split[numbers[id]] = true;
    std::swap(tree[numbers[id]].step.move, tree[numbers[id] + 1].step.move);
  }
  for (Property& property : record.properties_to_change()) {
    const bool stays = property.node == root_node
                           ? !go::is_about_the_move(property.key) || !go::relay_meaning(property).empty()
                           : is_one_of(property.key, {"AB", "AW", "AE", "PL"});
    if (is_split[property.node] && !stays) ++property.node;
  }
}

void gather_start(Record& record) {
  go::Game& game = record.go;
  NodeId last = root_node;
  for (NodeId id = root_node; id != no_node && !game.tree[id].step.is_move(); id = game.tree[id].first_child) {
    if (game.tree[id].step.setup_count > 0) last = id;
    if (game.tree[id].first_child != game.tree[id].last_child) break;
  }
  // Nodes without a fork between them follow each other in the tree.
  const auto is_shown_earlier = [last](const Property& property) {
    return property.node > root_node && property.node < last && !is_one_of(property.key, {"AB", "AW", "PL"});
  };
  if (last == root_node || std::ranges::any_of(record.properties(), is_shown_earlier)) return;
  std::vector<go::Setup> stones;
  for (NodeId id = root_node; id <= last; ++id)
    std::ranges::copy(game.setups_of(game.tree[id].step), std::back_inserter(stones));
  if (std::ranges::count(stones, go::Stone::none, &go::Setup::stone) > 0) return;
  for (NodeId id = root_node; id <= last; ++id) game.tree[id].step.setup_count = 0;
  for (const go::Setup& setup : stones) game.add_setup(root_node, setup);
}

}  // namespace kifu
