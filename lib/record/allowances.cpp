#include "record/allowances.hpp"

#include "base/scanner.hpp"
#include "record/nodes.hpp"

namespace kifu {
namespace {

/// An ending, or a node with only setup or a comment, belongs to the move before it, or to the start.
std::vector<NodeId> owners_in(const Nodes& tree) {
  std::vector<NodeId> owners(tree.size(), root_node);
  for (NodeId id = root_node + 1; id < tree.size(); ++id)
    owners[id] = tree[id].is_move() ? id : owners[tree[id].parent];
  return owners;
}

}  // namespace

Allowances::Allowances(const Record& record) {
  constexpr std::string_view marker = "kifu-lint:";
  for (const Property& property : record.properties()) {
    if (property.value.size() <= marker.size() ||
        (property.kind == PropertyKind::field && property.key != "C" && property.key != "GC"))
      continue;
    for (std::size_t at = property.value.find(marker); at != npos; at = property.value.find(marker, at + 1)) {
      Scanner scanner{property.value.substr(at + marker.size())};
      scanner.skip_blanks();
      if (!scanner.eat("allow")) continue;
      if (owners_.empty()) owners_ = owners_in(Nodes{record});
      do {
        scanner.skip_blanks();
        const std::string_view id = scanner.take_while([](char c) { return is_letter(c) || c == '-' || c == '_'; });
        if (id.empty()) break;
        entries_.push_back({owner_of(property.node), id, property.span});
        nodes_by_id_[id].insert(owner_of(property.node));
        scanner.skip_blanks();
      } while (scanner.eat(','));
    }
  }
}

bool Allowances::silence(const Finding& finding) const {
  const auto nodes = nodes_by_id_.find(finding.rule->id);
  // What belongs to no move may be allowed anywhere in the game.
  return nodes != nodes_by_id_.end() && (!finding.move || nodes->second.contains(owner_of(finding.node)));
}

}  // namespace kifu
