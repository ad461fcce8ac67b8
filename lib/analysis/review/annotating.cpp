#include "analysis/review/annotating.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "analysis/review/peer_notes.hpp"
#include "base/hash.hpp"
#include "record/nodes.hpp"
#include "record/plays.hpp"

namespace kifu {
namespace {

constexpr std::size_t longest_better_line = 15;

std::string short_digest(std::string_view text) { return fmt::format("{:08x}", hash_of(text) >> 32U); }

std::string digest_of_note(const PeerNote& note) {
  std::string text{note.key};
  for (const std::string& value : note.values) text += fmt::format("[{}]", trim(value));
  return short_digest(text);
}

/// Of where the moves go, which every notation states. Empty unless one plain line starts at the node.
std::string digest_of_variation(const Record& record, NodeId first) {
  const Nodes nodes{record};
  std::string text;
  for (const NodeId id : NodeRange{nodes, first}) {
    if (!nodes[id].is_move() || (id != first && nodes[id].next_sibling != no_node)) return "";
    if (record.game == GameKind::go) {
      if (record.go.tree[id].step.setup_count > 0) return "";
      text += to_sgf(record.go.tree[id].step.move);
    } else if (const shogi::WrittenMove& move = record.shogi.tree[id].step.move; !move.is_pass()) {
      text += fmt::format("{}{}", move.to.file(), move.to.rank());
    }
  }
  return short_digest(text);
}

class Annotator {
 public:
  Annotator(Record& record, const Replay& game, const ReviewToStore& annotation)
      : record_{record}, annotation_{annotation}, plays_{plays_of(game.record())} {
    for (const Property& property : game.record().properties())
      taken_.emplace(property.node, is_go() ? slot_of(property.key) : property.value);
    ReviewNote& root = notes_[root_node];
    root.game = digest_of_conditions(game);
    root.source = annotation.source;
    root.engine = annotation.reviewer.engine;
    root.mean_nodes = annotation.reviewer.nodes;
  }

  void annotate(const Standing& standing) {
    if (standing.node == no_node) return;
    const GameReview& review = annotation_.review;
    const std::size_t index = standing.moves_played;
    // Other programs' evaluations are in the record already.
    if (const std::string& engine = annotation_.reviewer.engine; !engine.empty()) {
      const Assessment assessment = index < review.assessments.size() ? review.assessments[index] : Assessment{};
      if (is_go() && index == 0) add(root_node, {"KTV", {"1.0"}});
      for (const PeerNote& note : notes_on_position(assessment, standing, engine)) add(standing.node, note);
      notes_[standing.node].assessment = assessment;
    }
    if (standing.next == no_node || index >= review.moves.size() || review.moves[index].grade == MoveClass::sound)
      return;
    const PeerNote mark = mark_of(review.moves[index], record_.game);
    if (!taken_.contains({standing.next, mark.values.front()})) add(standing.next, mark);
    if (annotation_.has_variations) add_better_line(standing, review.moves[index].line);
  }

  void finish() {
    for (const auto& [node, note] : notes_) {
      add_to_node(record_, node,
                  is_go() ? PeerNote{ReviewNote::sgf_key, {to_string(note)}}
                          : PeerNote{.values = {fmt::format("{}{}", ReviewNote::comment_start, to_string(note))}});
    }
  }

 private:
  bool is_go() const { return record_.game == GameKind::go; }
  /// A move has at most one verdict.
  static std::string_view slot_of(std::string_view key) { return is_one_of(key, {"TE", "DO", "IT"}) ? "BM" : key; }

  void add(NodeId node, const PeerNote& note) {
    if (is_go() && taken_.contains({node, slot_of(note.key)})) return;
    add_to_node(record_, node, note);
    notes_[node].own.push_back(digest_of_note(note));
  }

  void add_better_line(const Standing& standing, std::span<const std::string> line) {
    if (line.empty()) return;
    const Nodes nodes{standing.record};
    for (NodeId id = standing.next; id != no_node; id = nodes[id].next_sibling) {
      if (plays_[id].text == line.front()) return;
    }
    const NodeId first =
        add_line(record_, standing.node, standing, line.first(std::min(line.size(), longest_better_line)));
    if (first == no_node) return;
    notes_[first].variation = digest_of_variation(record_, first);
    if (is_go()) add(first, {"TE", {"1"}});
  }

  Record& record_;
  const ReviewToStore& annotation_;
  std::vector<Play> plays_;
  /// The keys of each Go node, and the lines of each shogi node, before the review.
  std::set<std::pair<NodeId, std::string_view>> taken_;
  std::map<NodeId, ReviewNote> notes_;
};

/// Removes our notes and what they claim. Returns the digest of each variation that they claim, by its first node.
std::map<NodeId, std::string> remove_own_properties(Record& record) {
  std::vector<Property>& properties = record.properties_to_change();
  std::vector<bool> is_own(properties.size());
  std::multiset<std::pair<NodeId, std::string>> claims;
  std::map<NodeId, std::string> variations;
  for (std::size_t index = 0; index < properties.size(); ++index) {
    const std::optional<ReviewNote> note = review_note_in(properties[index]);
    if (!note) continue;
    is_own[index] = true;
    for (const std::string& digest : note->own) claims.emplace(properties[index].node, digest);
    if (!note->variation.empty()) variations[properties[index].node] = note->variation;
  }
  // Backwards, since of two equal lines ours is the later.
  for (std::size_t end = properties.size(), start = 0; end > 0 && !claims.empty(); end = start) {
    for (start = end - 1; start > 0 && properties[start].continues;) --start;
    PeerNote note{.key = properties[start].key};
    for (std::size_t index = start; index < end; ++index) note.values.emplace_back(properties[index].value);
    const auto claim = claims.find({properties[start].node, digest_of_note(note)});
    if (claim == claims.end()) continue;
    claims.erase(claim);
    for (std::size_t index = start; index < end; ++index) is_own[index] = true;
  }
  std::vector<Property> kept;
  for (std::size_t index = 0; index < properties.size(); ++index) {
    if (!is_own[index]) kept.push_back(properties[index]);
  }
  properties = std::move(kept);
  return variations;
}

/// Returns the new number of each node.
template <typename Step>
std::vector<NodeId> remove_branches(Tree<Step>& tree, const std::set<NodeId>& branches) {
  Tree<Step> rest;
  rest[root_node].step = tree[root_node].step;
  rest[root_node].span = tree[root_node].span;
  std::vector<NodeId> numbers{root_node};
  for (NodeId id = root_node + 1; id < tree.size(); ++id) {
    const NodeId parent = numbers[tree[id].parent];
    numbers.push_back(parent == no_node || branches.contains(id) ? no_node
                                                                 : rest.add(parent, tree[id].step, tree[id].span));
  }
  tree = std::move(rest);
  return numbers;
}

}  // namespace

void add_review(Record& record, const Replay& game, const ReviewToStore& annotation) {
  Annotator annotator{record, game, annotation};
  for_each_standing(game, [&annotator](const Standing& standing) { annotator.annotate(standing); });
  annotator.finish();
}

void remove_review(Record& record) {
  const std::map<NodeId, std::string> variations = remove_own_properties(record);
  const Nodes nodes{record};
  std::vector<bool> holds_something(nodes.size());
  for (const Property& property : record.properties()) holds_something[property.node] = true;
  for (NodeId id = nodes.size() - 1; id > root_node; --id) {
    if (holds_something[id]) holds_something[nodes[id].parent] = true;
  }
  std::set<NodeId> untouched;
  for (const auto& [first, digest] : variations) {
    if (first != root_node && nodes[nodes[first].parent].first_child != first && !holds_something[first] &&
        digest_of_variation(record, first) == digest)
      untouched.insert(first);
  }
  if (untouched.empty()) return;
  const std::vector<NodeId> numbers = record.game == GameKind::go ? remove_branches(record.go.tree, untouched)
                                                                  : remove_branches(record.shogi.tree, untouched);
  for (Property& property : record.properties_to_change()) property.node = numbers[property.node];
  record.go.number_gaps.clear();
  record.go.allowed_fouls.clear();
  record.shogi.allowed_fouls.clear();
}

}  // namespace kifu
