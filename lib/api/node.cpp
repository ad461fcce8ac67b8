#include "kifu/node.hpp"

#include <fmt/ranges.h>

#include "api/parsed_game.hpp"
#include "api/position_state.hpp"

namespace kifu {

std::string Node::move() const { return game_->play_at(id_).text; }
std::optional<Side> Node::color() const {
  const std::optional<Color> mover = game_->play_at(id_).color;
  return mover ? std::optional{detail::side_of(*mover)} : std::nullopt;
}
int Node::number() const { return game_->play_at(id_).number; }
bool Node::is_legal() const { return game_->play_at(id_).is_legal; }
Position Node::position() const { return detail::legal_position(game_->positions().after(id_)); }

std::string Node::comment() const {
  std::vector<std::string> lines = values("C");
  for (const Property* property : game_->properties_at(id_)) {
    if (property->kind == PropertyKind::comment) lines.emplace_back(property->value);
  }
  return fmt::to_string(fmt::join(lines, "\n"));
}

std::optional<double> Node::seconds() const { return game_->times().seconds_at(id_); }

std::optional<double> Node::evaluation() const {
  return color() ? game_->evaluations().before(id_).as_number() : std::nullopt;
}

std::vector<std::string> Node::values(std::string_view property) const {
  std::vector<std::string> found;
  for (const Property* each : game_->properties_at(id_)) {
    if (game_->record().game == GameKind::go && each->key == property)
      found.push_back(game_->loaded().raw.format->plain_text(each->value));
  }
  return found;
}

std::optional<Node> Node::parent() const {
  if (id_ == root_node) return std::nullopt;
  const Nodes nodes{game_->record()};
  return Node{game_, nodes.shown_for(nodes[id_].parent)};
}

std::vector<Node> Node::children() const {
  const Nodes nodes{game_->record()};
  std::vector<Node> children;
  if (!game_->loaded().is_replayed) return children;
  // The children of a node that users do not see stand in its place.
  std::vector<NodeId> later;
  for (NodeId id = nodes[id_].first_child; id != no_node || !later.empty();) {
    if (id == no_node) {
      id = later.back();
      later.pop_back();
    } else if (nodes.shown_for(id) == id) {
      children.push_back({game_, id});
      id = nodes[id].next_sibling;
    } else {
      later.push_back(nodes[id].next_sibling);
      id = nodes[id].first_child;
    }
  }
  return children;
}

}  // namespace kifu
