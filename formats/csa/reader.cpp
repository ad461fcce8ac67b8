#include <limits>

#include "base/lines.hpp"
#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "board/shogi/notation.hpp"
#include "formats/csa/csa.hpp"
#include "formats/csa/endings.hpp"
#include "formats/csa/headers.hpp"
#include "formats/csa/plain_lines.hpp"
#include "formats/csa/start.hpp"
#include "formats/shogi_headers.hpp"

namespace kifu::csa {
namespace {

class Reader {
 public:
  explicit Reader(const Reading& reading) : reading_{reading}, tree_{reading.record.shogi.tree}, start_{reading} {}

  bool read() {
    std::string_view line;
    for (Lines lines{reading_.text}; lines.next(line);) {
      const char* after_board =
          line.starts_with('P') && !start_.has_position() && tree_.size() == 1
              ? after_even_board({line.data(), lines.rest().data() + lines.rest().size()}, nullptr)
              : nullptr;
      if (after_board != nullptr) {
        saw_statement_ = true;
        start_.set_even_board(line);
        lines.skip_to(after_board);
        continue;
      }
      if (!(line.starts_with('\'') ? read_comment(line) : read_line(line))) return false;
      if (saw_statement_ && (lines.rest().starts_with('+') || lines.rest().starts_with('-')))
        lines.skip_to(read_plain_lines(lines.rest()));
    }
    if (!saw_statement_) return reading_.fail_as_no_record();
    return start_.finish();
  }

 private:
  /// Returns the first line that it has not read.
  [[gnu::flatten]] const char* read_plain_lines(std::string_view text) {
    const char* at = text.data();
    const char* end = at + text.size();
    const char* origin = reading_.text.data();
    std::int32_t moves = moves_;
    cursor_ = tree_.extend([&](shogi::Step& step, Span& span) {
      const char* next = end - at >= plain_reach ? after_plain_move(at) : nullptr;
      if (next == nullptr || !parse_move(at, step.move)) return false;
      step.number = ++moves;
      span = {static_cast<std::uint32_t>(at - origin), static_cast<std::uint32_t>(at - origin) + 7};
      int seconds = 0;
      const char* after_time = after_plain_time(next, seconds);
      if (after_time != nullptr) step.milliseconds = seconds * 1000;
      at = after_time != nullptr ? after_time : next;
      return true;
    });
    moves_ = moves;
    return at;
  }

  /// Seven bytes with the look of a move.
  static bool parse_move(const char* text, shogi::WrittenMove& move) {
    const shogi::Square from = shogi::Square::of_digits(text[1], text[2]);
    const shogi::Square to = shogi::Square::of_digits(text[3], text[4]);
    const shogi::Kind kind = shogi::kind_of_capitals(text + 5);
    if (!to || kind == shogi::Kind::none || (!from && (text[1] != '0' || text[2] != '0'))) return false;
    move = {from, to, kind,  shogi::Promotion::implied_by_piece,
            {},   {}, !from, text[0] == '+' ? Color::black : Color::white};
    return true;
  }

  /// Commas join statements, but a name, a header or a comment runs to the end of the line.
  bool read_line(std::string_view line) {
    while (!(line = trim_start(line)).empty()) {
      if (line[0] == '\'' || line[0] == '*') return read_comment(line);
      saw_statement_ = saw_statement_ || line[0] != '/';
      if (line[0] == 'N' || line[0] == '$' || (line[0] == 'I' && Scanner{line}.eat_any({"I+", "I-"})))
        return read_header(trim_end(line));
      const auto length = static_cast<std::size_t>(
          std::ranges::find_if(line, [](char c) { return c == ',' || c == '\''; }) - line.begin());
      const std::string_view statement = trim_end({line.data(), length});
      if (!statement.empty() && !read_statement(statement)) return false;
      line.remove_prefix(length < line.size() && line[length] == ',' ? length + 1 : length);
    }
    return true;
  }

  bool read_statement(std::string_view statement) {
    if (statement.size() == 5 && statement[1] == 'P' && is_one_of(statement, {"%PASS", "+PASS", "-PASS"}))
      return add_pass(statement);
    switch (statement[0]) {
      case '+':
      case '-': return read_move(statement);
      case 'T':
        return statement.size() > 1 && statement[1] == 'o' ? read_side_to_move(statement) : read_time(statement);
      case 'P': return start_.read(statement);
      case '%': return read_ending(statement);
      default: break;
    }
    if (statement == "/" || (statement[0] == 'V' && whole_decimal(statement.substr(1)))) return true;
    const std::optional<shogi::Stop> stop = server_word(statement);
    if (!stop) return reading_.fail(msg::unreadable_line, statement, excerpt(statement));
    reading_.tolerate(msg::unknown_word, statement, excerpt(statement), "CSA");
    if (stop->ending != Ending::unknown) add_stop(*stop, statement);
    return true;
  }

  bool read_move(std::string_view text) {
    const Color side = text[0] == '+' ? Color::black : Color::white;
    if (text.size() == 1 && tree_.size() == 1) {
      start_.set_turn(side);
      return true;
    }
    shogi::Step step;
    const bool has_the_look = text.size() == 7 && std::ranges::all_of(text.substr(1, 4), is_digit) &&
                              std::ranges::all_of(text.substr(5), is_upper);
    if (!has_the_look || !parse_move(text.data(), step.move))
      return reading_.fail(msg::unreadable_move, text, excerpt(text), "+7776FU");
    step.number = ++moves_;
    cursor_ = tree_.add(cursor_, step, reading_.span(text));
    return true;
  }

  bool read_side_to_move(std::string_view statement) {
    if (!is_one_of(statement, {"To_Move:+", "To_Move:-"}) || tree_.size() > 1)
      return reading_.fail(msg::unreadable_line, statement, excerpt(statement));
    reading_.tolerate(msg::dialect_value, statement, term::side_to_move, statement);
    return read_move(statement.substr(statement.size() - 1));
  }

  bool add_pass(std::string_view text) {
    std::optional<Color> side;
    if (text[0] != '%') side = text[0] == '+' ? Color::black : Color::white;
    cursor_ = tree_.add(cursor_, {shogi::WrittenMove::pass(side), {}, ++moves_}, reading_.span(text));
    return true;
  }

  bool read_time(std::string_view statement) {
    constexpr double longest = std::numeric_limits<std::int32_t>::max();
    Scanner scanner{{statement.data() + 1, statement.size() - 1}};
    const std::optional<double> seconds = scanner.decimal();
    const bool has_bare_point = !scanner.done() && scanner.rest() == ".";
    if (!seconds || (!scanner.done() && !has_bare_point))
      return reading_.fail(msg::unreadable_part, statement, term::time, excerpt(statement));
    if (*seconds < 0 || has_bare_point)
      reading_.tolerate(msg::dialect_value, statement, term::time, excerpt(statement));
    tree_[cursor_].step.milliseconds = static_cast<std::int32_t>(std::clamp(*seconds * 1000 + 0.5, 0.0, longest));
    return true;
  }

  bool read_ending(std::string_view statement) {
    const std::string_view word = statement.substr(1);
    const std::optional<shogi::Stop> stop = ending_named(word);
    if (!stop) {
      const bool is_word = std::ranges::all_of(word, [](char c) { return is_upper(c) || contains("_+-", {&c, 1}); });
      if (!is_word || is_part_of_ending(word))
        return reading_.fail(msg::unreadable_part, statement, term::ending, excerpt(statement));
      reading_.tolerate(msg::unknown_word, statement, excerpt(statement), "CSA");
    }
    add_stop(stop.value_or(shogi::Stop{Ending::other}), statement);
    if (!stop || word == "MATTA") attach(PropertyKind::ending_word, word);
    return true;
  }

  void add_stop(shogi::Stop stop, std::string_view where) {
    cursor_ = tree_.add(cursor_, {{}, stop, moves_ + 1}, reading_.span(where));
  }

  void attach(PropertyKind kind, std::string_view text) const {
    reading_.record.add({cursor_, kind, false, {}, text, reading_.span(text)});
  }

  bool read_comment(std::string_view line) {
    Scanner scanner{line};
    if (!scanner.eat('\'')) reading_.tolerate(msg::comment_without_quote, line);
    const bool is_for_people = scanner.eat('*');
    if (!is_for_people && read_header_in_comment(scanner.rest())) return true;
    attach(is_for_people ? PropertyKind::comment : PropertyKind::remark, scanner.rest());
    if (is_for_people || scanner.peek() != 's' || !scanner.eat("summary:")) return true;
    if (const std::optional<shogi::Stop> stop = server_summary(scanner.rest(), names_[0], names_[1])) {
      if (!tree_[cursor_].step.is_stop()) reading_.tolerate(msg::ending_in_comment, line);
      add_stop(*stop, line);
    }
    return true;
  }

  bool read_handicap_in_comment(std::string_view text) const {
    shogi::Game& game = reading_.record.shogi;
    if (!text.starts_with(handicap_comment) || game.start.box() != shogi::PieceCounts{}) return false;
    const std::string_view name = trim(text.substr(handicap_comment.size()));
    const shogi::Handicap* handicap = shogi::handicap_named(name);
    if (handicap == nullptr || !can_name_handicap(game.start)) return false;
    game.handicap = handicap;
    game.start.set_box(shogi::start_of(*handicap).box());
    reading_.record.add({root_node, PropertyKind::field, false, "手合割", name, reading_.span(name)});
    return true;
  }

  bool read_header_in_comment(std::string_view text) const {
    if (tree_.size() > 1) return false;
    if (start_.has_position()) return read_handicap_in_comment(text);
    const std::size_t colon = text.find("：");
    if (colon == npos || !is_comment_key(text.substr(0, colon))) return false;
    const std::string_view value = trim(text.substr(colon + 3));
    reading_.record.add({root_node, PropertyKind::field, false, text.substr(0, colon), value, reading_.span(value)});
    return true;
  }

  bool read_header(std::string_view line) {
    std::string_view key;
    std::string_view value = line;
    if (line.starts_with("N+") || line.starts_with("N-")) {
      key = line[1] == '+' ? "先手" : "後手";
      value = trim(line.substr(2));
      if (value.starts_with(':')) {
        reading_.tolerate(msg::colon_before_name, line);
        value = trim(value.substr(1));
      }
      names_[line[1] == '+' ? 0 : 1] = value;
    } else if (line[0] == 'I') {
      // 81Dojo gives each player's rating, country and more.
      key = line[1] == '+' ? "先手情報" : "後手情報";
      value = line.substr(2);
      reading_.tolerate(msg::dialect_value, line, term::header, excerpt(line));
    } else if (line[0] == '$' && contains(line, ":")) {
      key = kif_key_for(trim(take_field(value, ':')));
      value = trim(value);
    } else {
      return reading_.fail(msg::unreadable_line, line, excerpt(line));
    }
    if (start_.has_position() || tree_.size() > 1) reading_.tolerate(msg::late_header, line);
    const Span span = reading_.span(value);
    if (line.starts_with("$NOTE:") && contains(value, "\\\\")) value = reading_.record.keep(unescaped_note(value));
    reading_.record.add({root_node, PropertyKind::field, false, key, value, span});
    return true;
  }

  const Reading& reading_;
  Tree<shogi::Step>& tree_;
  StartReader start_;
  NodeId cursor_ = root_node;
  std::int32_t moves_ = 0;
  std::array<std::string_view, 2> names_;
  bool saw_statement_ = false;
};

}  // namespace

bool read(const Reading& reading) {
  const bool is_whole = Reader{reading}.read();
  if (reading.record.completeness != Completeness::foreign) shogi::read_game_info(reading);
  return is_whole;
}

}  // namespace kifu::csa
