#include <vector>

#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "formats/format_table.hpp"
#include "formats/sgf/game_info.hpp"
#include "formats/sgf/property_table.hpp"
#include "formats/sgf/setup.hpp"
#include "formats/sgf/sgf.hpp"
#include "formats/sgf/strict.hpp"
#include "formats/sgf/tokens.hpp"
#include "record/headers/checks.hpp"

namespace kifu::sgf {
namespace {

/// Builds the tree and its moves. Every other property is stored as written, for later passes to interpret.
class Parser {
 public:
  Parser(const Reading& reading, std::size_t start)
      : reading_{reading}, tree_{reading.record.go.tree}, scanner_{reading.text.substr(start)} {}

  bool parse_tree() {
    if (scanner_.peek() == ';') {
      reading_.tolerate(msg::missing_opening, scanner_.rest().substr(0, 1));
      open_trees_.push_back(root_node);
    }
    do {
      if (scanner_.peek() == ';' && state_ == State::in_node && node_ + 1 == tree_.size()) add_plain_moves();
      scanner_.skip_blanks();
      if (scanner_.done()) return reading_.fail(msg::cut_before, reading_.end(), term::closing_parenthesis);
      if (!parse_token()) return false;
    } while (!open_trees_.empty());
    return true;
  }

  std::string_view rest() const { return scanner_.rest(); }
  std::string_view lower_case_name() const { return lower_case_name_; }

 private:
  enum class State : std::uint8_t { opened, in_node, closed };

  [[gnu::flatten]] void add_plain_moves() {
    const char* at = scanner_.rest().data();
    const char* end = at + scanner_.rest().size();
    const char* origin = reading_.text.data();
    node_ = tree_.extend([&](go::Step& step, Span& span) {
      const char* next = end - at >= plain_reach ? after_plain_move(at) : nullptr;
      if (next == nullptr) return false;
      const go::Point point{static_cast<std::uint8_t>(at[3] - 'a'), static_cast<std::uint8_t>(at[4] - 'a')};
      step.move = {go::Action::play, at[1] == 'B' ? Color::black : Color::white, point};
      span = {static_cast<std::uint32_t>(at - origin) + 1, static_cast<std::uint32_t>(at - origin) + 6};
      at = next;
      return true;
    });
    scanner_ = Scanner{{at, end}};
  }

  bool parse_token() {
    const std::string_view token = scanner_.rest().substr(0, 1);
    switch (token[0]) {
      case '(':
        if (open_trees_.size() == limits::nesting) return reading_.fail(msg::nested_too_deeply, token, limits::nesting);
        if (state_ == State::opened) reading_.tolerate(msg::empty_variation, token);
        open_trees_.push_back(node_);
        state_ = State::opened;
        break;
      case ')':
        if (state_ == State::opened) reading_.tolerate(msg::empty_variation, token);
        node_ = open_trees_.back();
        open_trees_.pop_back();
        state_ = State::closed;
        break;
      case ';':
        if (!start_node(token)) return false;
        break;
      case '\\':
        if (!skip_gaps(scanner_)) return parse_property();
        reading_.tolerate(msg::escaped_line_break, token);
        return true;
      default: return parse_property();
    }
    scanner_.take(1);
    return true;
  }

  bool start_node(std::string_view where) {
    if (state_ == State::closed && has_root_) return reading_.fail(msg::node_after_variation, where);
    if (has_root_) node_ = tree_.add(node_, {}, reading_.span(where));
    has_root_ = true;
    state_ = State::in_node;
    return true;
  }

  bool parse_property() {
    const std::string_view start = scanner_.rest();
    const bool is_move_value = scanner_.peek() == '[' && state_ == State::in_node && tree_[node_].step.is_move();
    if (is_move_value) return reading_.fail(msg::several_moves_in_value, start.substr(0, 1));
    const std::string_view written = scanner_.take_while(is_letter);
    if (written.empty())
      return reading_.fail(msg::stray_text, start.substr(0, first_utf8(start).length), excerpt(start));
    scanner_.skip_blanks();
    if (scanner_.done()) return reading_.fail(msg::cut_before, reading_.end(), term::closing_parenthesis);
    if (scanner_.peek() != '[') return pass_over_empty_property(written);
    if (state_ != State::in_node) {
      if (!start_node(written)) return false;
      reading_.tolerate(msg::missing_semicolon, written);
    }
    return parse_values(name_of(written), start);
  }

  /// A name alone says nothing, so nothing is lost. A move, or a value that has lost its bracket, is another matter.
  bool pass_over_empty_property(std::string_view name) {
    Scanner ahead = scanner_;
    const bool is_before_property = !ahead.take_while(is_upper).empty() && ahead.peek() == '[';
    const bool is_alone =
        is_before_property || scanner_.peek() == ';' || scanner_.peek() == '(' || scanner_.peek() == ')';
    if (!is_alone || state_ != State::in_node || name == "B" || name == "W" || find_property_spec(name) == nullptr)
      return reading_.fail(msg::property_without_value, name, excerpt(name));
    reading_.findings.add(msg::value_left_out, reading_.span(name), name);
    return true;
  }

  std::string_view name_of(std::string_view written) {
    if (std::ranges::none_of(written, is_lower)) return written;
    if (lower_case_name_.empty()) lower_case_name_ = written;
    std::string letters = significant_letters(written);
    // With no capital at all, `b[pd]` can only mean `B[pd]`.
    if (letters.empty()) {
      for (const char c : written) letters += static_cast<char>(c - 'a' + 'A');
    }
    return reading_.record.keep(std::move(letters));
  }

  bool parse_values(std::string_view name, std::string_view start) {
    const TrailBytes trail_bytes{.decoded_from = &reading_.record.encoding};
    for (bool continues = false; scanner_.peek() == '['; continues = true) {
      if (continues) start = scanner_.rest();
      const ValueEnd end = find_value_end(scanner_.rest(), 1, trail_bytes);
      if (end.at == npos) return reading_.fail(msg::unclosed_value, scanner_.rest().substr(0, 1), excerpt(name));
      std::string_view value = scanner_.take(end.at + 1).substr(1, end.at - 1);
      const std::string_view whole = scanner_.since(start);
      if (end.is_inferred) {
        reading_.tolerate(msg::unescaped_bracket, whole);
        value = reading_.record.keep(repaired(value));
      }
      if (name == "B" || name == "W") return add_move(name == "B" ? Color::black : Color::white, value, whole);
      if (name == "GM" && whole_number(value).value_or(1) != 1)
        return reading_.fail(msg::other_sgf_game, whole, trim(value));
      reading_.record.add({node_, PropertyKind::field, continues, name, value, reading_.span(whole)});
      scanner_.skip_blanks();
    }
    return true;
  }

  /// The value with the escapes that its writer left out, and without a last one that escapes nothing.
  static std::string repaired(std::string_view value) {
    std::string result;
    bool is_escaped = false;
    for (const char c : value) {
      if (c == ']' && !is_escaped) result += '\\';
      result += c;
      is_escaped = c == '\\' && !is_escaped;
    }
    if (is_escaped) result.pop_back();
    return result;
  }

  bool add_move(Color color, std::string_view value, std::string_view whole) {
    go::Move move{go::Action::pass, color};
    const std::string_view text = trim(value);
    const bool spells_pass = equals_ignoring_case(text, "pass") || text == "``" || text == std::string_view{"\0\0", 2};
    if (const std::optional<go::Point> point = go::point_from_sgf(text)) {
      move = {go::Action::play, color, *point};
    } else if (!text.empty() && !spells_pass) {
      return reading_.fail(msg::unreadable_move, whole, excerpt(whole), term::sgf_move);
    }
    if (spells_pass || text.size() != value.size()) reading_.tolerate(msg::odd_move_value, whole);
    if (tree_[node_].step.is_move()) {
      reading_.tolerate(msg::two_moves_in_node, whole);
      node_ = tree_.add(node_, {}, {});
    }
    tree_[node_].step.move = move;
    tree_[node_].span = reading_.span(whole);
    return true;
  }

  const Reading& reading_;
  Tree<go::Step>& tree_;
  Scanner scanner_;
  std::vector<NodeId> open_trees_;
  NodeId node_ = root_node;
  State state_ = State::closed;
  bool has_root_ = false;
  std::string_view lower_case_name_;
};

/// Prose may surround a tree, but moves there are part of a game that would otherwise be lost in silence.
bool check_outside(const Reading& reading, std::string_view outside) {
  const bool is_after = outside.data() != reading.text.data();
  outside = trim(outside);
  if (outside.empty()) return true;
  for (std::size_t at = outside.find('['); at != npos; at = outside.find('[', at + 1)) {
    std::string_view before = trim_end(outside.substr(0, at));
    const std::size_t name_end = before.size();
    while (!before.empty() && is_letter(before.back())) before.remove_suffix(1);
    const std::string_view name = outside.substr(before.size(), name_end - before.size());
    const std::string_view value = outside.substr(at + 1, outside.substr(at + 1, 8).find(']'));
    const bool is_move = trim_end(before).ends_with(';')
                             ? is_one_of(lowered(name), {"b", "w", "black", "white"}) && value.size() < 8
                             : (name == "B" || name == "W") && go::point_from_sgf(value);
    if (is_move)
      return reading.fail(msg::moves_outside_tree,
                          outside.substr(before.size(), at + value.size() + 2 - before.size()));
  }
  const auto is_header = [](const Property& property) {
    const PropertySpec* spec = find_property_spec(property.key);
    return spec != nullptr && (spec->node_kind == NodeKind::root || spec->node_kind == NodeKind::game_info);
  };
  if (is_after && outside[0] == ')' && reading.record.go.tree[root_node].step.is_move() &&
      std::ranges::none_of(reading.record.properties(), is_header))
    return reading.fail(msg::spare_parenthesis, outside.substr(0, 1));
  for (const Format& format : all_formats()) {
    if (format.read != read && is_after && format.sniff(outside.substr(0, 4096)) == Likeness::certain) {
      return reading.fail(msg::other_record_outside, outside.substr(0, first_utf8(outside).length), format.name);
    }
  }
  // A conversion keeps it, unless it is only a spare bracket or a charset.
  const bool is_charset = outside.starts_with("CA[") && outside.size() < 24;
  if (outside.find_first_not_of("() \r\n") != npos && !is_charset)
    add_root_property(reading, "OUTSIDE", outside, outside);
  reading.tolerate(msg::text_around_tree, outside.substr(0, first_utf8(outside).length));
  return true;
}

/// Up to 19x19 there is no point `tt`, and it means a pass.
void read_old_passes(go::Game& game) {
  if (game.size.width > 19 || game.size.height > 19) return;
  for (NodeId id = root_node; id < game.tree.size(); ++id) {
    go::Move& move = game.tree[id].step.move;
    if (move.point == go::Point{19, 19}) move = {go::Action::pass, move.color};
  }
}

}  // namespace

bool read(const Reading& reading) {
  const std::size_t start = find_first_game(reading.text);
  if (start == npos) return reading.fail_as_no_record();
  Parser parser{reading, start};
  const std::string_view before = reading.text.substr(0, start);
  const bool has_tree = parser.parse_tree();
  // A report must know the prose around a broken game too, to leave it out.
  if (!has_tree) add_root_property(reading, "OUTSIDE", before, before);
  const bool is_whole = has_tree && check_outside(reading, before) && check_outside(reading, parser.rest());
  if (reading.record.completeness == Completeness::foreign) return false;
  const Dialect dialect = read_game_info(reading);
  if (!is_whole || !read_size(reading) || !read_setup(reading)) return false;
  if (const std::size_t second = find_game_start(parser.rest(), 0); second != npos) {
    return reading.fail(msg::stray_text, parser.rest().substr(second, 1), excerpt(parser.rest().substr(second)));
  }
  read_old_passes(reading.record.go);
  check_go_points(reading);
  if (reading.record.info.result.ending == Ending::score) read_territory(reading);
  if (dialect == Dialect::fox) add_implied_handicap(reading);
  if (reading.is_strict()) check_strictly(reading, parser.lower_case_name());
  return true;
}

}  // namespace kifu::sgf
