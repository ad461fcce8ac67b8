#include <array>

#include "base/lines.hpp"
#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "board/shogi/sfen.hpp"
#include "formats/shogi_headers.hpp"
#include "formats/usi/pasted.hpp"
#include "formats/usi/usi.hpp"

namespace kifu::usi {
namespace {

using enum shogi::Verdict;

constexpr std::array<std::pair<std::string_view, shogi::Stop>, 8> endings{{
    {"resign", {Ending::resignation, mover_loses}},
    {"win", {Ending::declaration, mover_wins}},
    {"timeout", {Ending::time, mover_loses}},
    {"rep_draw", {Ending::repetition, draw}},
    {"draw", {Ending::other, draw}},
    {"break", {Ending::suspended, none}},
    {"rep_win", {Ending::foul, mover_wins}},
    {"rep_lose", {Ending::foul, mover_loses}},
}};

/// A line of moves belongs to a position on the line above it, if that has none of its own.
void join_moves_below(Lines& lines, std::string_view& line) {
  Lines ahead = lines;
  std::string_view below;
  if (contains(line, "moves") || !ahead.next_filled(below) || Scanner{below}.word() != "moves") return;
  line = {line.data(), below.data() + below.size()};
  lines = ahead;
}

/// The next line that holds a game. Lists of positions carry `#` comments.
bool next_game(Lines& lines, std::string_view& line) {
  while (lines.next_filled(line)) {
    if (line[0] == '#' || line.find_first_not_of(std::string_view{"\0\x1A ", 3}) == npos) continue;
    join_moves_below(lines, line);
    return true;
  }
  return false;
}

bool starts_like_game(std::string_view line) {
  Scanner scanner{line};
  std::string_view word = scanner.word();
  if (word == "position") word = scanner.word();
  if (word == "startpos") return true;
  if (word == "moves") return shogi::parse_usi_move(scanner.word()).has_value();
  if (word == "sfen") word = scanner.word();
  const bool is_board =
      std::ranges::all_of(word, [](char c) { return is_letter(c) || is_digit(c) || c == '/' || c == '+'; });
  return is_board && std::ranges::count(word, '/') >= 2 && is_one_of(scanner.word(), {"b", "w"});
}

bool read_start(const Reading& reading, Scanner& scanner) {
  shogi::Game& game = reading.record.shogi;
  Scanner ahead = scanner;
  std::string_view word = ahead.word();
  if (word == "position") {
    scanner = ahead;
    word = ahead.word();
  }
  if (word == "startpos" || word == "sfen") scanner = ahead;
  if (word == "startpos" || word == "moves") return true;

  scanner.skip_blanks();
  const std::string_view text = scanner.rest();
  const shogi::ParsedSfen parsed = shogi::parse_sfen(text);
  switch (parsed.fault) {
    case shogi::SfenFault::other_game: return reading.fail(msg::other_shogi_board, parsed.rest);
    case shogi::SfenFault::board:
      return reading.fail(msg::unreadable_part, parsed.rest, term::board, excerpt(parsed.rest));
    case shogi::SfenFault::side:
      return reading.fail(msg::unreadable_part, parsed.rest, term::side_to_move, excerpt(parsed.rest));
    case shogi::SfenFault::hands:
      return reading.fail(msg::unreadable_part, parsed.rest, term::hands, excerpt(parsed.rest));
    case shogi::SfenFault::none: break;
  }
  game.start = parsed.position;
  ahead = scanner = Scanner{parsed.rest};
  game.start_span = reading.span(scanner.since(text));
  if (const std::optional<int> number = whole_number(ahead.word())) {
    game.moves_before = std::max(0, *number - 1);
    scanner = ahead;
  }
  return true;
}

bool read_moves(const Reading& reading, Scanner& scanner) {
  Tree<shogi::Step>& tree = reading.record.shogi.tree;
  NodeId node = root_node;
  std::string_view word = scanner.word();
  if (word == "moves") word = scanner.word();
  for (; !word.empty(); word = scanner.word()) {
    if (tree[node].step.is_stop()) return reading.fail(msg::text_after_ending, word, excerpt(word));
    shogi::Step step;
    step.number = tree[node].step.number + 1;
    if (const std::optional<shogi::WrittenMove> move = shogi::parse_usi_move(word)) {
      step.move = *move;
    } else {
      const auto ending = std::ranges::find(endings, word, [](const auto& entry) { return entry.first; });
      if (ending == endings.end()) return reading.fail(msg::unreadable_move, word, excerpt(word), term::usi_move);
      reading.tolerate(msg::unknown_word, word, word, "USI");
      step.stop = ending->second;
    }
    node = tree.add(node, step, reading.span(word));
  }
  return true;
}

}  // namespace

Likeness sniff(std::string_view head) {
  Lines lines{head};
  std::string_view line;
  for (bool is_first = true; next_game(lines, line); is_first = false) {
    if (starts_like_game(line) || starts_like_game(unwrapped(line.substr(0, 512))))
      return is_first ? Likeness::certain : Likeness::possible;
  }
  return Likeness::none;
}

std::size_t cut(std::string_view bytes) {
  Lines lines{bytes};
  std::string_view line;
  if (!next_game(lines, line)) return npos;
  // A comment between two games is a heading of the second.
  std::string_view heading;
  Lines{lines}.next_filled(heading);
  return next_game(lines, line) ? offset_in(bytes, heading[0] == '#' ? heading : line) : npos;
}

bool read(const Reading& reading) {
  Lines lines{reading.text};
  std::string_view line;
  if (!next_game(lines, line)) return reading.fail_as_no_record();
  // A plain copy of the same length gives spans that fit the text itself.
  Reading plain = reading;
  if (const std::string usi = unwrapped(line); starts_like_game(usi)) {
    reading.tolerate(msg::pasted_position, line);
    const std::size_t at = offset_in(reading.text, line);
    plain.text = reading.record.keep(std::string{reading.text.substr(0, at)} + usi);
    line = plain.text.substr(at);
  }
  Scanner scanner{line};
  if (!read_start(plain, scanner) || !read_moves(plain, scanner)) return false;
  for (lines = Lines{reading.text}; lines.next_filled(line);) {
    if (line[0] == '#')
      reading.record.add({root_node, PropertyKind::remark, false, {}, line.substr(1), reading.span(line)});
  }
  shogi::read_game_info(reading);
  return true;
}

}  // namespace kifu::usi
