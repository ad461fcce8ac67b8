#include "formats/kif/start.hpp"

#include "base/utf8.hpp"
#include "board/shogi/notation.hpp"
#include "formats/kif/notation.hpp"

namespace kifu::kif {
namespace {

bool names_even(std::string_view name) { return is_one_of(name, {"", "平手", "平手戦"}); }

bool name_one_start(std::string_view one, std::string_view other) {
  if (one == other || (names_even(one) && names_even(other))) return true;
  return shogi::handicap_named(one) != nullptr && shogi::handicap_named(one) == shogi::handicap_named(other);
}

}  // namespace

using shogi::Kind;

bool StartReader::is_diagram_line(std::string_view line) {
  if (line.starts_with('|') || line.starts_with("+--")) return true;
  if (!line.ends_with("１") && !line.ends_with('1')) return false;
  if (!is_digit(line[0]) && line[0] != "９"[0]) return false;
  const std::string labels = narrowed(line);
  if (labels.find_first_not_of("0123456789 ") != npos) return false;
  return labels.ends_with("2 1") || labels.ends_with("2  1");
}

bool StartReader::read_diagram_line(std::string_view line) {
  if (line.starts_with('|')) return read_row(line);
  if (!line.starts_with('+')) return true;
  frame_width_ = line.size();
  const std::size_t joint = line.find_first_not_of("+-");
  return joint == npos || !contains(line.substr(joint), "：") ||
         reading_.fail(msg::joined_to_line, line.substr(joint), excerpt(line.substr(joint)));
}

bool StartReader::read_row(std::string_view line) {
  if (rows_ == 9 || reading_.record.shogi.tree.size() > 1) return reading_.fail(msg::second_diagram, line);
  if (rows_++ == 0) first_row_ = line;
  Scanner scanner{line.substr(1)};
  std::size_t cells = 0;
  for (scanner.skip_blanks(); !scanner.eat('|'); scanner.skip_blanks(), ++cells) {
    if (scanner.eat_any({"・", "･", "·"})) continue;
    const bool is_white = scanner.eat_any({"v", "V"});
    if (!is_white) scanner.eat('^');
    const Kind kind = take_kind(scanner);
    if (kind == Kind::none) break;
    const shogi::Square square = shogi::Square::at(9 - static_cast<int>(std::min<std::size_t>(cells, 9)), rows_);
    if (square) diagram_.put(square, {is_white ? Color::white : Color::black, kind});
  }
  // The frame confirms that another width is meant, and is not a row that lost a cell.
  if (rows_ == 1 && frame_width_ != 0 && frame_width_ != 29 && (frame_width_ == cells * 3 + 2 || frame_width_ > 36)) {
    return reading_.fail(msg::other_shogi_board, line);
  }
  const bool is_closed = scanner.since(line).size() > 1 && scanner.since(line).ends_with('|');
  const std::string_view rank = trim(scanner.rest());
  if (!is_closed || cells != 9 || (!rank.empty() && rank != shogi::kanji_number(rows_))) {
    return reading_.fail(msg::unreadable_part, line, say(term::row_of_diagram, rows_), excerpt(line));
  }
  if (rank.empty()) reading_.tolerate(msg::row_without_rank, line);
  return true;
}

bool StartReader::read_handicap(std::string_view value) {
  if (handicap_name_.empty()) handicap_name_ = value;
  if (!value.empty() && !name_one_start(value, handicap_name_)) rival_handicap_ = value;
  const bool is_variant =
      contains_any(value, {"五々", "五五", "5五", "５五", "5々", "５々", "中将棋", "京都", "どうぶつ", "動物", "禽",
                           "ミニ", "安南", "ゴロゴロ", "ごろごろ", "ジャドケンス", "王手将棋"});
  return !is_variant || reading_.fail(msg::shogi_variant, value, excerpt(value));
}

bool StartReader::read_hand(Color side, std::string_view text) {
  if (is_one_of(text, {"", "なし", "無し", "ナシ"})) return true;
  if (first_hand_.empty()) first_hand_ = text;
  if (text.starts_with("残り") || text.starts_with("残駒")) {
    takes_the_rest_ = side;
    return true;
  }
  const std::string narrow = narrowed(text);
  for (Scanner scanner{narrow}; !scanner.done();) {
    const Kind kind = take_kind(scanner);
    if (kind == Kind::none || is_promoted(kind))
      return reading_.fail(msg::unreadable_part, text, term::hand, excerpt(text));
    const bool has_digits = is_digit(scanner.peek());
    const int count = take_count(scanner);
    diagram_.add_to_hand(side, kind, has_digits ? count : std::max(1, count));
    scanner.eat_any({"、", ","});
    scanner.skip_blanks();
  }
  return true;
}

bool StartReader::check_rows(std::string_view where) const {
  return has_whole_rows() || reading_.fail(msg::diagram_rows, where, rows_);
}

const shogi::Handicap* StartReader::handicap() const {
  const shogi::Handicap* named = names_even(handicap_name_) ? nullptr : shogi::handicap_named(handicap_name_);
  if (named == nullptr || named->name != "三枚落ち") return named;
  // lishogi means the other lance by this name.
  const Property* site = reading_.record.field("場所");
  return site != nullptr && contains(site->value, "lishogi") ? shogi::handicap_named("右三枚落ち") : named;
}

/// With no turn line the format means black, but some programs and books mean white; the first move tells.
bool StartReader::first_move_shows_white() const {
  const Tree<shogi::Step>& tree = reading_.record.shogi.tree;
  const NodeId first = tree[root_node].first_child;
  if (turn_ || !has_diagram() || first == no_node || !tree[first].step.is_move()) return false;
  const shogi::WrittenMove& move = tree[first].step.move;
  return move.side ? move.side == Color::white : move.from && diagram_.at(move.from).belongs_to(Color::white);
}

shogi::Position StartReader::position() const {
  const shogi::Handicap* given = handicap();
  shogi::Position start = given != nullptr ? shogi::start_of(*given) : shogi::even_start();
  if (has_diagram()) {
    const auto box = start.box();
    start = diagram_;
    start.set_box(box);
    const Tree<shogi::Step>& tree = reading_.record.shogi.tree;
    const NodeId first = tree[root_node].first_child;
    const bool has_move = first != no_node && tree[first].step.is_move();
    const bool white_starts = has_move ? first_move_shows_white() : given != nullptr;
    start.set_to_move(white_starts ? Color::white : Color::black);
  } else if (!first_hand_.empty()) {
    for (const Color side : both_colors) {
      for (const Kind kind : shogi::base_kinds) start.add_to_hand(side, kind, diagram_.hand(side)[kind]);
    }
  }
  if (takes_the_rest_) start.add_rest_to_hand(*takes_the_rest_);
  if (turn_) start.set_to_move(*turn_);
  return start;
}

bool StartReader::finish() {
  if (!check_rows(reading_.end())) return false;
  shogi::Game& game = reading_.record.shogi;
  if (!has_diagram() && !rival_handicap_.empty()) return reading_.fail(msg::second_diagram, rival_handicap_);
  game.handicap = handicap();
  if (!has_diagram() && game.handicap == nullptr && !names_even(handicap_name_)) {
    return reading_.fail(msg::unknown_handicap, handicap_name_, excerpt(handicap_name_));
  }
  if (!has_diagram() && frame_width_ != 0) return reading_.fail(msg::diagram_rows, reading_.end(), 0);

  game.start = position();
  if (has_diagram() || !first_hand_.empty()) game.start_span = reading_.span(has_diagram() ? first_row_ : first_hand_);
  if (first_move_shows_white())
    reading_.findings.add(msg::turn_from_first_move, game.tree[game.tree[root_node].first_child].span);
  return true;
}

}  // namespace kifu::kif
