#include "lint/allowances.hpp"

#include <algorithm>

#include "lint/rules.hpp"
#include "text/scanner.hpp"

namespace kifu {
namespace {

/// An ending, or a node with only setup or a comment, belongs to the move before it, or to the start.
template <typename Step>
std::vector<NodeId> owners_in(const Tree<Step>& tree) {
  std::vector<NodeId> owners(tree.size(), root_node);
  for (NodeId id = root_node + 1; id < tree.size(); ++id)
    owners[id] = tree[id].step.is_move() ? id : owners[tree[id].parent];
  return owners;
}

}  // namespace

Allowances::Allowances(const Record& record) : record_{record} {
  constexpr std::string_view marker = "kifu-lint:";
  for (const Property& property : record.properties()) {
    if (property.kind == PropertyKind::field && property.key != "C" && property.key != "GC") continue;
    for (std::size_t at = property.value.find(marker); at != npos; at = property.value.find(marker, at + 1)) {
      Scanner scanner{property.value.substr(at + marker.size())};
      scanner.skip_blanks();
      if (!scanner.eat("allow")) continue;
      if (owners_.empty())
        owners_ = record_.game == GameKind::go ? owners_in(record_.go.tree) : owners_in(record_.shogi.tree);
      do {
        scanner.skip_blanks();
        const Rule* rule = rule_named(scanner.take_while([](char c) { return is_lower(c) || c == '-'; }));
        if (rule != nullptr) allowed_[owner_of(property.node)].set(rule->rule, true);
        scanner.skip_blanks();
      } while (scanner.eat(','));
    }
  }
}

NodeId Allowances::owner_of(NodeId node) const { return node < owners_.size() ? owners_[node] : root_node; }

bool Allowances::silence(const Finding& finding) const {
  // What belongs to no move may be allowed anywhere in the game.
  if (!finding.move)
    return std::ranges::any_of(allowed_, [&](const auto& entry) { return entry.second.has(finding.rule); });
  const auto found = allowed_.find(owner_of(finding.node));
  return found != allowed_.end() && found->second.has(finding.rule);
}

}  // namespace kifu
