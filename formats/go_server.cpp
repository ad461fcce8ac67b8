#include "formats/go_server.hpp"

#include "base/lines.hpp"
#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "formats/sgf/game_info.hpp"
#include "formats/sgf/tokens.hpp"
#include "record/go_handicap.hpp"
#include "record/go_values.hpp"
#include "record/nodes.hpp"

namespace kifu::go_server {

std::size_t second_marker(std::string_view bytes, std::string_view marker) {
  bool seen = false;
  std::string_view line;
  for (Lines lines{bytes}; lines.next(line);) {
    // A file without a last line end leaves the start of the next on its own last line.
    line = trim(line);
    if (!line.starts_with(marker) && !line.ends_with(marker)) continue;
    const std::size_t at = offset_in(bytes, line) + (line.starts_with(marker) ? 0 : line.size() - marker.size());
    if (seen) return at - (bytes.substr(0, at).ends_with(utf8_bom) ? utf8_bom.size() : 0);
    seen = true;
  }
  return npos;
}

void read_size(const Reading& reading, std::string_view text) {
  const int side = whole_number(text).value_or(0);
  if (side >= 1 && side <= go::largest_side) {
    reading.record.go.size = {side, side};
    return;
  }
  reading.findings.add(msg::unreadable_size, reading.span(text), excerpt(text));
  reading.record.completeness = Completeness::unplayable;
}

bool add_fixed_handicap(const Reading& reading, int stones, std::string_view where) {
  if (stones > 0) sgf::add_root_property(reading, "HA", std::to_string(stones), where);
  if (stones < 2) return true;
  go::Game& game = reading.record.go;
  return go::place_fixed_handicap(game, stones, reading.span(where)) ||
         reading.fail(msg::no_handicap_placement, where, stones, go::to_string(game.size));
}

void add_date(const Reading& reading, std::string_view text) {
  const ParsedDate parsed = parse_date(text);
  const bool is_understood = parsed.date && parsed.fault == DateFault::none;
  sgf::add_root_property(reading, "DT", is_understood ? to_string(parsed.date.value_or(Date{})) : text, text);
  if (is_understood && (std::ranges::count_if(text, is_digit) > 8 || std::ranges::any_of(text, is_letter)))
    sgf::add_root_property(reading, "DTX", text, text);
}

void add_private_header(const Reading& reading, std::string_view property, std::string_view key, std::string_view value,
                        std::string_view where) {
  if (!value.empty()) sgf::add_root_property(reading, property, fmt::format("{}={}", key, value), where);
}

void keep_words(const Reading& reading, std::string_view text) {
  if (text.find_first_not_of("0123456789+-.,:& \t\r\n") != npos) sgf::add_root_property(reading, "OUTSIDE", text, text);
}

NodeId add_move(const Reading& reading, NodeId parent, Color color, std::optional<go::Point> point,
                std::string_view where) {
  const go::Move move{point ? go::Action::play : go::Action::pass, color, point.value_or(go::Point{})};
  return reading.record.go.tree.add(parent, {move}, reading.span(where));
}

void MoveNumbers::check(go::Game& game, int written) {
  if (written == 0) return;
  const int highest = last_ == 0 ? static_cast<int>(game.setups.size()) + 1 : last_ + 1;
  if (written > highest) game.number_gaps.push_back({game.tree.size(), written, last_ + 1});
  last_ = written;
}

void announce_moves(const Reading& reading, std::string_view count) {
  const int announced = whole_number(count).value_or(0);
  if (announced == 0 || std::abs(announced - count_main_line_moves(reading.record)) <= 2) return;
  reading.record.go.announced_stones = announced;
  reading.record.go.announcement = reading.span(count);
}

void add_comment(const Reading& reading, NodeId node, std::string_view text) {
  text = trim(text);
  if (text.empty()) return;
  reading.record.add(
      {node, PropertyKind::field, false, "C", reading.record.keep(go::escaped_value(text)), reading.span(text)});
}

}  // namespace kifu::go_server
