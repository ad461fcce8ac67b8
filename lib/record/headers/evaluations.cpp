#include "record/headers/evaluations.hpp"

#include <algorithm>
#include <utility>

#include "record/headers/opinions.hpp"
#include "record/nodes.hpp"
#include "record/review_note.hpp"

namespace kifu {

void fill_gaps(Evaluation& value, const Evaluation& other) {
  if (!value.centipawns) value.centipawns = other.centipawns;
  if (!value.win_per_cent) value.win_per_cent = other.win_per_cent;
  if (!value.lead) value.lead = other.lead;
}

std::optional<Opinion> opinion_at(const Record& record, const Property& property) {
  if (record.game == GameKind::go) return go::opinion_in(property, record.go.tree[property.node].step.move);
  return property.kind == PropertyKind::comment ? shogi::opinion_in(property.value) : std::nullopt;
}

namespace {

std::optional<Opinion> opinion_of_review(const Property& property) {
  const std::optional<ReviewNote> note = review_note_in(property);
  if (!note || !note->assessment || note->assessment->continuations.empty()) return std::nullopt;
  const Continuation& best = note->assessment->continuations.front();
  Opinion opinion{best.value};
  if (best.mate.value_or(0) != 0) opinion.value.centipawns = best.mate > 0 ? shogi::mate_score : -shogi::mate_score;
  return opinion;
}

/// The analysis of the position after one node. The first value of each kind counts.
struct NodeAnalysis {
  Evaluation of_review;
  Evaluation in_properties;
  /// Rounded for people, so it only fills gaps.
  Evaluation in_comments;
};

}  // namespace

Evaluations::Evaluations(const Record& record, NodeId last) {
  const Nodes nodes{record};
  const NodeId count = std::min(nodes.size() - 1, last) + 1;
  std::vector<NodeAnalysis> analyses;
  for (const Property& property : record.properties()) {
    if (property.node >= count) continue;
    const std::optional<Opinion> review = opinion_of_review(property);
    const std::optional<Opinion> opinion = review ? review : opinion_at(record, property);
    if (!opinion) continue;
    values_.resize(count);
    analyses.resize(count);
    if (review) {
      fill_gaps(analyses[property.node].of_review, review->value);
    } else if (opinion->is_analysis) {
      NodeAnalysis& analysis = analyses[property.node];
      fill_gaps(property.key == "C" ? analysis.in_comments : analysis.in_properties, opinion->value);
    } else {
      values_[property.node] = opinion->value;
    }
  }
  // The user has asked for our review, so it comes first. A player's own value comes before any other analysis.
  of_moves_.resize(values_.size());
  for (NodeId id = root_node + 1; id < values_.size(); ++id) {
    for (const Evaluation* value :
         {&analyses[id].of_review, &values_[id], &analyses[id].in_properties, &analyses[id].in_comments})
      fill_gaps(of_moves_[id], *value);
    const NodeId parent = nodes[id].parent;
    fill_gaps(values_[id], std::exchange(values_[id], analyses[parent].of_review));
    fill_gaps(values_[id], analyses[parent].in_properties);
    fill_gaps(values_[id], analyses[parent].in_comments);
    if (nodes[parent].kind == StepKind::note && parent != root_node) fill_gaps(values_[id], values_[parent]);
  }
}

}  // namespace kifu
