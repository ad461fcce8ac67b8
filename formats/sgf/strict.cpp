#include "formats/sgf/strict.hpp"

#include <array>
#include <map>
#include <set>
#include <span>

#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "formats/sgf/property_table.hpp"
#include "formats/sgf/setup.hpp"
#include "record/go_values.hpp"
#include "record/headers/amounts.hpp"
#include "record/headers/plain_value.hpp"
#include "record/headers/time_limit.hpp"

namespace kifu::sgf {
namespace {

/// The properties of one node.
class NodeCheck {
 public:
  NodeCheck(const Reading& reading, NodeId node) : reading_{reading}, node_{node} {}

  void check(const Property& property) {
    if (property.key == "OUTSIDE") return;
    if (!property.continues && !names_.insert(property.key).second) report(msg::repeated_property, property);
    const PropertySpec* spec = find_property_spec(property.key);
    if (spec == nullptr || !go::relay_meaning(property).empty()) return;
    if (property.continues && !spec->is_list) report(msg::several_values, property);
    if (!spec->type.accepts(property.value)) {
      reading_.findings.add_fixable(standard_form_of(property), msg::wrong_value_type, property.span, property.key,
                                    spec->type.description);
    }
    check_place(property, *spec);
    if (spec->is_list) check_points(property, *spec);
  }

 private:
  void report(const Message<1>& message, const Property& property) const {
    reading_.findings.add(message, property.span, excerpt(property.key));
  }

  Edit standard_form_of(const Property& property) const {
    const bool is_time_limit = property.role() == Role::time_limit && !trim(property.value).empty();
    if (const auto limit = is_time_limit ? parse_time_limit(property.value) : std::nullopt; limit && limit->has_units)
      return reading_.edit_of(property.value, go::as_real(limit->seconds));
    const std::optional<Date> date = reading_.record.info.date;
    const bool is_the_date = date && &property == reading_.record.header(Role::date);
    return is_the_date && is_plain_date(property.value, *date) ? reading_.edit_of(property.value, to_string(*date))
                                                               : Edit{};
  }

  void check_place(const Property& property, const PropertySpec& spec) {
    const bool has_move = reading_.record.go.tree[node_].step.is_move();
    if (spec.node_kind == NodeKind::root && node_ != root_node) report(msg::root_property_elsewhere, property);
    if (spec.node_kind == NodeKind::move && !has_move) report(msg::needs_move, property);
    if (spec.node_kind == NodeKind::setup && has_move) reading_.findings.add(msg::setup_beside_move, property.span);
    if (spec.group != Group::move_verdict && spec.group != Group::position_verdict) return;
    const std::string_view first = verdicts_.emplace(spec.group, property.key).first->second;
    if (first != property.key) reading_.findings.add(msg::exclusive_properties, property.span, first, property.key);
  }

  void check_points(const Property& property, const PropertySpec& spec) {
    const std::optional<go::Setup> area =
        parse_rectangle(spec.group == Group::label ? property.value.substr(0, 2) : property.value);
    if (!area || spec.group == Group::none) return;
    if (!reading_.record.go.size.contains(area->bottom_right)) {
      if (spec.node_kind != NodeKind::setup) report(msg::mark_off_board, property);
      return;
    }
    // A row is a set of bits, so a rectangle costs its height and not its area.
    std::array<std::uint64_t, go::largest_side>& rows = used_[spec.group];
    const std::uint64_t columns = (std::uint64_t{2} << area->bottom_right.x) - (std::uint64_t{1} << area->top_left.x);
    bool overlaps = false;
    for (std::size_t y = area->top_left.y; y <= area->bottom_right.y; ++y) {
      overlaps = overlaps || (rows[y] & columns) != 0;
      rows[y] |= columns;
    }
    if (overlaps) report(msg::point_twice, property);
  }

  const Reading& reading_;
  NodeId node_;
  std::set<std::string_view> names_;
  std::map<Group, std::string_view> verdicts_;
  std::map<Group, std::array<std::uint64_t, go::largest_side>> used_;
};

void check_game_info_nodes(const Reading& reading) {
  const auto& tree = reading.record.go.tree;
  std::vector<const Property*> info(tree.size());
  for (const Property& property : reading.record.properties()) {
    const PropertySpec* spec = find_property_spec(property.key);
    if (spec != nullptr && spec->node_kind == NodeKind::game_info && info[property.node] == nullptr)
      info[property.node] = &property;
  }
  for (NodeId id = root_node + 1; id < tree.size(); ++id) {
    const Property* above = info[tree[id].parent];
    if (above != nullptr && info[id] != nullptr) return reading.findings.add(msg::scattered_game_info, info[id]->span);
    if (above != nullptr) info[id] = above;
  }
}

}  // namespace

void check_strictly(const Reading& reading, std::string_view lower_case_name) {
  const Record& record = reading.record;
  const Property* version = record.field("FF");
  if (!lower_case_name.empty() && version != nullptr && whole_number(version->value) >= 4) {
    reading.tolerate(msg::lower_case_name, lower_case_name);
  }
  const std::size_t first_high_byte = ascii_prefix(reading.text);
  if (first_high_byte < reading.text.size() && record.encoding != Encoding::latin1 && record.field("CA") == nullptr) {
    const std::string_view where = reading.text.substr(first_high_byte);
    reading.tolerate(msg::undeclared_charset, where.substr(0, first_utf8(where).length), record.encoding.name(),
                     "ISO-8859-1");
  }
  for (std::span<const Property> rest = record.properties(); !rest.empty();) {
    const NodeId node = rest.front().node;
    NodeCheck check{reading, node};
    for (; !rest.empty() && rest.front().node == node; rest = rest.subspan(1)) check.check(rest.front());
  }
  check_game_info_nodes(reading);
}

}  // namespace kifu::sgf
