#include "record/headers/evaluations.hpp"

#include "record/headers/opinions.hpp"
#include "record/nodes.hpp"

namespace kifu {
namespace {

void fill_gaps(Evaluation& value, const Evaluation& other) {
  if (!value.centipawns) value.centipawns = other.centipawns;
  if (!value.win_per_cent) value.win_per_cent = other.win_per_cent;
  if (!value.lead) value.lead = other.lead;
}

std::optional<Opinion> opinion_at(const Record& record, const Property& property) {
  if (record.game == GameKind::go) return go::opinion_in(property, record.go.tree[property.node].step.move);
  return property.kind == PropertyKind::comment ? shogi::opinion_in(property.value) : std::nullopt;
}

/// The analysis of the position after one node. The first value of each kind counts.
struct NodeAnalysis {
  Evaluation in_properties;
  /// Rounded for people, so it only fills gaps.
  Evaluation in_comments;
};

}  // namespace

Evaluations::Evaluations(const Record& record) {
  const Nodes nodes{record};
  std::vector<NodeAnalysis> analyses;
  for (const Property& property : record.properties()) {
    const std::optional<Opinion> opinion = opinion_at(record, property);
    if (!opinion || property.node >= nodes.size()) continue;
    values_.resize(nodes.size());
    analyses.resize(nodes.size());
    if (opinion->is_analysis) {
      NodeAnalysis& analysis = analyses[property.node];
      fill_gaps(property.key == "C" ? analysis.in_comments : analysis.in_properties, opinion->value);
    } else {
      values_[property.node] = opinion->value;
    }
  }
  // A player's own value comes before any analysis.
  for (NodeId id = root_node + 1; id < values_.size(); ++id) {
    const NodeId parent = nodes[id].parent;
    fill_gaps(values_[id], analyses[parent].in_properties);
    fill_gaps(values_[id], analyses[parent].in_comments);
    if (nodes[parent].kind == StepKind::note && parent != root_node) fill_gaps(values_[id], values_[parent]);
  }
}

}  // namespace kifu
