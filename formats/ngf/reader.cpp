#include <fmt/format.h>

#include <vector>

#include "base/lines.hpp"
#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "formats/go_server.hpp"
#include "formats/ngf/ngf.hpp"
#include "formats/sgf/game_info.hpp"
#include "record/headers/checks.hpp"

namespace kifu::ngf {
namespace {

using sgf::add_root_property;
using HeaderLines = std::vector<std::string_view>;

constexpr std::size_t header_length = 12;
constexpr std::size_t old_header_length = 11;

bool is_move(std::string_view line) {
  return line.size() == 9 && line.starts_with("PM") && (line[4] == 'B' || line[4] == 'W') && is_upper(line[5]);
}

/// The move number that two capitals stand for.
int base_26(std::string_view letters) { return (letters[0] - 'A') * 26 + letters[1] - 'A'; }

/// The lines before the first move, whose places give their meaning. Some may be empty, so empty ones are dropped only
/// as far as it takes to reach the right count.
HeaderLines take_header(Lines& lines) {
  constexpr std::size_t most_lines = 64;
  HeaderLines header;
  std::string_view line;
  for (Lines ahead = lines; header.size() < most_lines && ahead.next(line) && !is_move(trim(line)); lines = ahead) {
    header.push_back(trim(line));
  }
  while (!header.empty() && header.back().empty()) header.pop_back();
  while (header.size() > header_length && header.front().empty()) header.erase(header.begin());
  const bool is_old = std::ranges::all_of(header, [](auto text) { return text.empty() || text.starts_with("GI"); });
  if (is_old || header.size() > header_length) std::erase(header, "");
  return header;
}

bool is_old_layout(const HeaderLines& header) {
  return header.size() == old_header_length &&
         std::ranges::all_of(header, [](auto text) { return text.starts_with("GI"); });
}

bool is_header(const HeaderLines& header) {
  if (is_old_layout(header)) return true;
  return header.size() == header_length && whole_number(header[1]) && whole_number(header[5]) &&
         whole_number(header[11]);
}

/// The header in the usual order. The old layout has no result, and is taken to name white first as well.
HeaderLines in_usual_order(HeaderLines header) {
  if (!is_old_layout(header)) return header;
  for (std::string_view& line : header) line.remove_prefix(2);
  const std::string_view none = header[0].substr(0, 0);
  return {header[0], header[6], header[1], header[2], header[3], header[7],
          none,      header[9], header[5], none,      none,      header[10]};
}

void add_player(const Reading& reading, std::string_view line, Color side) {
  const Player player = player_with_rank_as_last_word(line);
  add_root_property(reading, side == Color::black ? "PB" : "PW", player.text, line);
  add_root_property(reading, side == Color::black ? "BR" : "WR", player.rank.text, line);
}

void add_result(const Reading& reading, std::string_view text) { add_root_property(reading, "RE", text, text); }

bool read_header(const Reading& reading, const HeaderLines& header) {
  for (const std::string_view line : header) {
    if (is_move(line.substr(0, 9))) return reading.fail(msg::misplaced_move, line, excerpt(line));
  }
  for (const std::string_view number : {header[6], header[7], header[9], header[11]})
    go_server::keep_words(reading, number);
  add_root_property(reading, "EV", header[0], header[0]);
  go_server::read_size(reading, header[1]);
  add_player(reading, header[3], Color::black);
  add_player(reading, header[2], Color::white);
  add_root_property(reading, "PC", header[4], header[4]);
  const int handicap = whole_number(header[5]).value_or(0);
  if (const std::optional<double> komi = whole_decimal(header[7])) {
    const bool lacks_its_half = handicap == 0 && !contains(header[7], ".");
    add_root_property(reading, "KM", fmt::format("{}", *komi + (lacks_its_half ? 0.5 : 0)), header[7]);
  }
  go_server::add_date(reading, header[8]);
  if (const std::optional<int> minutes = whole_number(header[9])) {
    add_root_property(reading, "TM", std::to_string(std::int64_t{*minutes} * 60), header[9]);
  }
  add_result(reading, header[10]);
  return go_server::add_fixed_handicap(reading, handicap, header[5]);
}

/// The old layout ends with comments such as `IDB[211] 黑中盘胜[EndTxt]`; the one on the last move gives the result.
void read_comments(const Reading& reading, std::string_view text) {
  const NodeId last = reading.record.go.tree.size() - 1;
  while (!(text = trim_start(text)).empty()) {
    const std::size_t end = text.find("[EndTxt]");
    const std::string_view entry = text.substr(0, end);
    text.remove_prefix(end == npos ? text.size() : end + 8);
    const std::size_t start = entry.size() >= 3 && is_upper(entry[0]) && is_upper(entry[1]) ? 3 : 0;
    const NodeId node = start == 0 ? last : std::min(last, static_cast<NodeId>(base_26(entry)));
    std::string_view comment = entry.substr(start == 3 && is_ascii(entry[2]) ? 3 : 0);
    if (comment.starts_with('[')) take_field(comment, ']');
    go_server::add_comment(reading, node, comment);
    const std::optional<Result> result = node == last ? go::parse_result(comment) : std::nullopt;
    if (result && result->ending != Ending::unknown && text.find("[EndTxt]") == npos) add_result(reading, comment);
  }
}

bool read_moves(const Reading& reading, Lines lines, std::string_view count) {
  go_server::MoveNumbers numbers;
  NodeId node = root_node;
  std::string_view line;
  while (lines.next_filled(line)) {
    if (line.starts_with("GI") && whole_number(line.substr(2))) {
      const std::string_view comments = lines.rest();
      while (lines.next_filled(line)) {
        if (is_move(line.substr(0, 9))) return reading.fail(msg::misplaced_move, line, excerpt(line));
      }
      read_comments(reading, comments);
      break;
    }
    const std::optional<go::Point> point = is_move(line) ? go::Point::at(line[5] - 'B', line[6] - 'B') : std::nullopt;
    if (!point && !(is_move(line) && line.substr(5, 2) == "AA")) {
      return reading.fail(msg::unreadable_move, line, excerpt(line), "PMABBREER");
    }
    if (is_upper(line[2]) && is_upper(line[3])) numbers.check(reading.record.go, base_26(line.substr(2)));
    node = go_server::add_move(reading, node, line[4] == 'B' ? Color::black : Color::white, point, line);
  }
  go_server::announce_moves(reading, count);
  const int announced = reading.record.go.announced_stones;
  const auto found = static_cast<int>(node);
  return found >= announced || reading.fail(msg::moves_missing, reading.end(), announced, found);
}

}  // namespace

Likeness sniff(std::string_view head) {
  Lines lines{head};
  const HeaderLines header = take_header(lines);
  std::string_view line;
  const bool has_move = lines.next_filled(line) && is_move(line);
  if (has_move) return is_header(header) ? Likeness::certain : Likeness::possible;
  return is_header(header) && header.size() == header_length && is_one_of(header[1], {"9", "13", "19"}) &&
                 header[8].size() >= 8 && parse_date(header[8]).date
             ? Likeness::possible
             : Likeness::none;
}

std::size_t cut(std::string_view bytes) {
  bool has_moves = false;
  std::string_view line;
  for (Lines lines{bytes}; lines.next(line);) {
    const std::string_view text = trim(line);
    if (is_move(text)) {
      has_moves = true;
    } else if (has_moves && !text.empty()) {
      // A file without a last line end leaves the start of the next after its last move, count or comment.
      const std::size_t after_move = is_move(text.substr(0, 9)) ? 9 : 0;
      for (const std::size_t start : {after_move, text.find("GI", 1)}) {
        const std::size_t at =
            offset_in(bytes, line) + (start == 0 ? 0 : line.size() - trim_start(line).size() + start);
        if (start != npos && sniff(bytes.substr(at, 4096)) == Likeness::certain) return at;
      }
    }
  }
  return npos;
}

bool read(const Reading& reading) {
  Lines lines{reading.text};
  const HeaderLines written = take_header(lines);
  if (sniff(reading.text) == Likeness::none) return reading.fail_as_no_record();
  if (written.size() != header_length && !is_old_layout(written)) {
    return reading.fail(msg::ngf_header_length, reading.text.substr(0, 0), written.size());
  }
  const HeaderLines header = in_usual_order(written);
  if (!whole_number(header[5]))
    return reading.fail(msg::unreadable_part, header[5], term::handicap, excerpt(header[5]));
  const bool is_whole = read_header(reading, header) && read_moves(reading, lines, header[11]);
  sgf::read_game_info(reading);
  check_go_points(reading);
  return is_whole;
}

}  // namespace kifu::ngf
