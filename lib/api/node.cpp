#include "kifu/node.hpp"

#include <fmt/ranges.h>

#include "api/parsed_game.hpp"
#include "api/position_state.hpp"

namespace kifu {

std::string Node::move() const { return game_->facts_of(id_).move; }
std::optional<Side> Node::color() const { return game_->facts_of(id_).color; }
int Node::number() const { return game_->facts_of(id_).number; }
bool Node::is_legal() const { return game_->facts_of(id_).is_legal; }
Position Node::position() const { return detail::position_at(game_->record(), id_); }

std::string Node::comment() const {
  std::vector<std::string> lines = values("C");
  for (const Property* property : game_->facts_of(id_).properties) {
    if (property->kind == PropertyKind::comment) lines.emplace_back(property->value);
  }
  return fmt::to_string(fmt::join(lines, "\n"));
}

std::optional<double> Node::seconds() const {
  const Record& record = game_->record();
  return record.game == GameKind::shogi ? record.shogi.tree[id_].step.seconds() : std::nullopt;
}

std::optional<double> Node::evaluation() const { return color() ? game_->evaluations().before(id_) : std::nullopt; }

std::vector<std::string> Node::values(std::string_view property) const {
  std::vector<std::string> found;
  for (const Property* each : game_->facts_of(id_).properties) {
    if (game_->record().game == GameKind::go && each->key == property)
      found.push_back(game_->loaded().raw.format->plain_text(each->value));
  }
  return found;
}

std::optional<Node> Node::parent() const {
  if (id_ == root_node) return std::nullopt;
  const Record& record = game_->record();
  return Node{game_, record.game == GameKind::go ? record.go.tree[id_].parent
                                                 : last_move_until(record.shogi, record.shogi.tree[id_].parent)};
}

std::vector<Node> Node::children() const {
  const Record& record = game_->record();
  std::vector<Node> nodes;
  if (!game_->loaded().is_replayed) return nodes;
  detail::with_tree(record, [&](const auto& tree) {
    for (std::vector<NodeId> waiting{tree[id_].first_child}; !waiting.empty();) {
      const NodeId id = waiting.back();
      waiting.pop_back();
      if (id == no_node) continue;
      waiting.push_back(tree[id].next_sibling);
      if (record.game == GameKind::go || tree[id].step.is_move()) {
        nodes.push_back({game_, id});
      } else {
        waiting.push_back(tree[id].first_child);
      }
    }
  });
  return nodes;
}

}  // namespace kifu
