#include "formats/sgf/setup.hpp"

#include <utility>

#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "formats/sgf/tokens.hpp"
#include "record/go_handicap.hpp"

namespace kifu::sgf {
namespace {

std::optional<go::Size> parse_size(std::string_view value) {
  const std::string text = narrowed(simple_text(value));
  Scanner scanner{trim(text)};
  const int width = scanner.number().value_or(0);
  scanner.skip_blanks();
  int height = width;
  if (scanner.eat_any({":", "x", "X", "*", "×"})) {
    scanner.skip_blanks();
    height = scanner.number().value_or(0);
  }
  scanner.eat_any({"路", "줄"});
  if (!scanner.done() || !go::Point::at(width - 1, height - 1)) return std::nullopt;
  return go::Size{width, height};
}

std::optional<go::Stone> stone_set_by(std::string_view name) {
  switch (code_of(name)) {
    case code_of("AB"): return go::Stone::black;
    case code_of("AW"): return go::Stone::white;
    case code_of("AE"): return go::Stone::none;
    default: return std::nullopt;
  }
}

/// FF[1] wrote 1 and 2.
std::optional<Color> color_named(std::string_view value) {
  if (is_one_of(value, {"B", "b", "1"})) return Color::black;
  return is_one_of(value, {"W", "w", "2"}) ? std::optional{Color::white} : std::nullopt;
}

/// The node of the first move of the main line.
NodeId first_move(const go::Game& game) {
  NodeId id = root_node;
  while (id != no_node && !game.tree[id].step.is_move()) id = game.tree[id].first_child;
  return id;
}

}  // namespace

std::optional<go::Setup> parse_rectangle(std::string_view value) {
  value = trim(value);
  const bool is_pair = value.size() == 5 && value[2] == ':';
  const std::optional<go::Point> one = go::point_from_sgf(is_pair ? value.substr(0, 2) : value);
  const std::optional<go::Point> other = is_pair ? go::point_from_sgf(value.substr(3)) : one;
  if (!one || !other) return std::nullopt;
  return go::Setup{{std::min(one->x, other->x), std::min(one->y, other->y)},
                   {std::max(one->x, other->x), std::max(one->y, other->y)}};
}

bool read_size(const Reading& reading) {
  go::Game& game = reading.record.go;
  const NodeId first = first_move(game);
  bool is_known = false;
  for (const Property& property : reading.record.properties()) {
    if (property.key != "SZ" || trim(property.value).empty()) continue;
    const std::optional<go::Size> size = parse_size(property.value);
    if (!size) {
      reading.findings.add(msg::unreadable_size, property.span, excerpt(property.value));
      reading.record.completeness = Completeness::unplayable;
      return true;
    }
    if ((is_known || property.node > first) && *size != game.size)
      return reading.fail(msg::size_changes, property.span);
    game.size = *size;
    is_known = true;
  }
  return true;
}

bool read_setup(const Reading& reading) {
  std::size_t points = 0;
  for (const Property& property : reading.record.properties()) {
    if (property.key == "PL")
      reading.record.go.tree[property.node].step.stated_turn = color_named(trim(property.value));
    const std::optional<go::Stone> stone = stone_set_by(property.key);
    if (!stone || trim(property.value).empty()) continue;
    std::optional<go::Setup> setup = parse_rectangle(property.value);
    if (!setup) return reading.fail(msg::unreadable_part, property.span, term::point, excerpt(property.value));
    // Some programs write a move as setup too, and mean one stone.
    const go::Move move = reading.record.go.tree[property.node].step.move;
    if (move.action == go::Action::play && stone == go::stone_of(move.color) && setup->area() == 1 &&
        setup->covers(move.point))
      continue;
    points += setup->area();
    if (points > limits::setup_points)
      return reading.fail(msg::too_many, property.span, limits::setup_points, term::setup_stones);
    setup->stone = *stone;
    setup->span = property.span;
    reading.record.go.add_setup(property.node, *setup);
  }
  return true;
}

void read_territory(const Reading& reading) {
  go::Game& game = reading.record.go;
  NodeId marked = no_node;
  std::size_t points = 0;
  // The nodes of the main line come first in the tree. Of its last ones, without a move between, the last marks count.
  NodeId first = no_node;
  NodeId last = root_node;
  for (const Property& property : reading.record.properties()) {
    const bool is_black = property.key == "TB";
    if (!is_black && property.key != "TW") continue;
    if (first == no_node) {
      for (first = root_node; game.tree[last].first_child != no_node;) {
        if (game.tree[++last].step.move.action == go::Action::play) first = last;
      }
    }
    if (property.node < first || property.node > last || property.value.empty()) continue;
    if (std::exchange(marked, property.node) != property.node) game.territory.clear();
    std::optional<go::Setup> area = parse_rectangle(property.value);
    points += area ? area->area() : 0;
    if (!area || points > limits::setup_points) return game.territory.clear();
    area->stone = is_black ? go::Stone::black : go::Stone::white;
    game.territory.push_back(*area);
  }
}

void add_implied_handicap(const Reading& reading) {
  go::Game& game = reading.record.go;
  const NodeId first = first_move(game);
  const Property* declared = reading.record.field("HA");
  if (declared == nullptr || !game.setups.empty() || first == no_node) return;
  if (game.tree[first].step.move.color != Color::white) return;
  const bool is_old = reading.record.info.date.value_or(Date{}).year < 2018;
  const go::SideStars sides = is_old ? go::SideStars::top_and_bottom : go::SideStars::left_and_right;
  if (go::place_fixed_handicap(game, game.handicap, declared->span, sides)) {
    reading.findings.add(msg::implied_handicap, declared->span);
  }
}

}  // namespace kifu::sgf
