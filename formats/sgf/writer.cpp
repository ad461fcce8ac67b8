#include "formats/sgf/writer.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/release.hpp"
#include "formats/sgf/clean.hpp"
#include "formats/sgf/property_table.hpp"
#include "formats/sgf/tokens.hpp"
#include "record/go_values.hpp"
#include "record/setup_effect.hpp"

namespace kifu::sgf {
namespace {

/// Puts our line last in the node's comment, in the place of any earlier one. `comment` is storage for the new value.
void set_name_line(std::vector<Cleaned>& node, const std::string& line, const Strip& strip, std::string& comment) {
  const auto old = std::ranges::find(node, "C", &Cleaned::name);
  if (old != node.end()) {
    bool is_first = true;
    for (std::string_view rest = old->values.front(); true;) {
      const bool is_last = !contains(rest, "\n");
      const std::string_view text = take_field(rest, '\n');
      if (strip.is_line_of_tagger == nullptr || !strip.is_line_of_tagger(text))
        comment.append(std::exchange(is_first, false) ? "" : "\n").append(text);
      if (is_last) break;
    }
    if (comment == old->values.front() && line.empty()) return;
    // The line end of a soft break may have gone with our line.
    if ((comment.size() - (comment.find_last_not_of('\\') + 1)) % 2 == 1) comment.pop_back();
  }
  if (!line.empty()) comment.append(comment.empty() ? "" : "\n").append(line);
  if (old != node.end() && comment.empty()) {
    node.erase(old);
  } else if (old != node.end()) {
    old->values = {comment};
  } else if (!comment.empty()) {
    node.push_back({"C", {comment}});
  }
}

class Writer {
 public:
  explicit Writer(const Writing& writing)
      : writing_{writing}, out_{writing.out}, game_{writing.record.go}, cleaner_{writing} {
    for (const Property& property : writing.record.properties()) properties_.push_back(&property);
    const auto node_of = [](const Property* property) { return property->node; };
    if (!std::ranges::is_sorted(properties_, {}, node_of)) std::ranges::stable_sort(properties_, {}, node_of);
    first_property_.assign(game_.tree.size() + 1, 0);
    for (const Property* property : properties_) ++first_property_[property->node + 1];
    for (NodeId id = 0; id < game_.tree.size(); ++id) first_property_[id + 1] += first_property_[id];
  }

  void write() {
    const auto& tree = game_.tree;
    std::vector<NodeId> open;  // the first node of each variation that has not been closed
    out_ += '(';
    for (NodeId id = root_node; id != no_node;) {
      write_node(id);
      id = tree[id].first_child;
      bool opens = id != no_node && tree[id].next_sibling != no_node && !writing_.options.strip.variations;
      for (; id == no_node && !open.empty(); open.pop_back()) {
        out_ += ')';
        id = tree[open.back()].next_sibling;
        opens = id != no_node;
      }
      if (!opens) continue;
      open.push_back(id);
      break_line();
      out_ += '(';
    }
    out_ += ")\n";
  }

 private:
  static constexpr int nodes_a_line = 12;

  void break_line() {
    out_ += '\n';
    nodes_on_line_ = 0;
  }

  void start_node() {
    if (nodes_on_line_ == nodes_a_line) break_line();
    ++nodes_on_line_;
    out_ += ';';
  }

  void write_node(NodeId id) {
    const go::Step& step = game_.tree[id].step;
    const std::span properties{properties_.data() + first_property_[id], properties_.data() + first_property_[id + 1]};
    start_node();
    const bool is_tagging = !writing_.shape_names.empty();
    if (id != root_node && properties.empty() && step.setup_count == 0 && !is_tagging) return write_move(step.move);

    if (id == root_node) write_file_properties();
    std::vector<Cleaned> cleaned = cleaner_.clean(properties);
    std::string comment;
    const std::string name_line =
        is_tagging && !writing_.shape_names[id].empty() ? std::string{go::name_mark} + writing_.shape_names[id] : "";
    // In a root that is split, the comment stays behind and the name goes with the move.
    if (is_tagging) set_name_line(cleaned, id == root_node ? "" : name_line, writing_.options.strip, comment);
    // FF[4] keeps a move apart from setup, and out of the root. Each property goes with the half that it belongs to.
    const bool has_setup = step.setup_count > 0 || std::ranges::count(cleaned, "PL", &Cleaned::name) > 0;
    const bool splits = step.is_move() && (has_setup || id == root_node);
    const auto goes_first = [&](const Cleaned& property) {
      const PropertySpec* spec = splits ? find_property_spec(property.name) : nullptr;
      const NodeKind place = spec != nullptr ? spec->node_kind : NodeKind::any;
      return !step.is_move() || (splits && (id == root_node ? place != NodeKind::move : place == NodeKind::setup));
    };
    for (const Cleaned& property : cleaned) {
      if (goes_first(property)) write_property(property);
    }
    write_setup(id);
    if (id == root_node) nodes_on_line_ = nodes_a_line;
    if (splits) start_node();
    write_move(step.move);
    for (const Cleaned& property : cleaned) {
      if (!goes_first(property)) write_property(property);
    }
    if (id == root_node && !name_line.empty()) write_property({"C", {name_line}});
  }

  void write_file_properties() {
    const go::Size size = game_.size;
    const Encoding encoding = writing_.options.encoding;
    out_ +=
        fmt::format("GM[1]FF[4]CA[{}]AP[{}:{}]SZ[{}", encoding.label(), go::our_program, release_version(), size.width);
    out_ += size.width == size.height ? "]" : fmt::format(":{}]", size.height);
  }

  void write_property(const Cleaned& property) {
    out_ += property.name;
    for (const std::string_view value : property.values) {
      // Escaping its bracket keeps text that ends like the start of a game from being taken for one.
      const std::size_t bracket = swallowed_start(value).at == npos ? value.size() : value.rfind('[');
      out_.append("[").append(value.substr(0, bracket));
      if (bracket < value.size()) out_.append("\\").append(value.substr(bracket));
      out_ += ']';
    }
  }

  void write_move(go::Move move) {
    if (move.action == go::Action::none) return;
    out_ += move.color == Color::black ? 'B' : 'W';
    out_ += '[';
    if (move.action == go::Action::play) out_ += go::to_sgf(move.point);
    out_ += ']';
  }

  /// Each point once, with what the node finally leaves on it.
  void write_setup(NodeId id) {
    go::SetupEffect effect;
    effect.add(game_, id);
    const auto& stones = effect.stones;
    // Not every program reads rectangles, so they are kept for more stones than any usual board holds.
    const bool joins_points = stones.size() > 361;
    for (auto [name, wanted] : {std::pair{"AB", go::Stone::black}, {"AW", go::Stone::white}, {"AE", go::Stone::none}}) {
      for (auto first = stones.begin(); first != stones.end(); ++first) {
        if (first->second != wanted) continue;
        std::string value = first->first;
        for (auto next = std::next(first);
             joins_points && next != stones.end() && next->second == wanted && is_below(next->first, first->first);
             ++next)
          first = next;
        if (first->first != value) value += ':' + first->first;
        out_.append(std::exchange(name, "")).append("[").append(value) += ']';
      }
    }
  }

  static bool is_below(const std::string& point, const std::string& above) {
    return point[0] == above[0] && point[1] == above[1] + 1;
  }

  const Writing& writing_;
  std::string& out_;
  const go::Game& game_;
  Cleaner cleaner_;
  /// In the order of their nodes, and where those of each node start.
  std::vector<const Property*> properties_;
  std::vector<std::uint32_t> first_property_;
  int nodes_on_line_ = 0;
};

}  // namespace

bool write(const Writing& writing) {
  Writer{writing}.write();
  return true;
}

}  // namespace kifu::sgf
