#include "formats/kif/moves.hpp"

#include "base/lines.hpp"
#include "base/utf8.hpp"
#include "formats/kif/endings.hpp"
#include "formats/kif/notation.hpp"
#include "formats/kif/plain_move.hpp"

namespace kifu::kif {
namespace {

constexpr Message<0> variation_of_earlier_line{
    rules::nonstandard, "a variation does not leave the line before it, but an earlier line where it can be played",
    "変化が直前の手順ではなく、指すことのできる前の手順から分岐しています"};

}  // namespace

MoveReader::MoveReader(const Reading& reading, const StartReader& start)
    : reading_{reading}, tree_{reading.record.shogi.tree}, placer_{reading, start} {
  const std::string_view text =
      reading.text.substr(0, reading.text.size() - std::min<std::size_t>(reading.text.size(), plain::reach));
  plain_end_ = text.data() + (text.rfind('\n') + 1);
}

std::int32_t MoveReader::next_number() const { return tree_[last_move_].step.number + 1; }

bool MoveReader::is_cut_after(std::string_view part) const {
  return offset_in(reading_.text, part) + part.size() == reading_.text.size();
}

bool MoveReader::add(const shogi::Step& step, std::string_view where) {
  if (step.is_move() && !unknown_ending_.empty()) {
    return reading_.fail(msg::unreadable_move, unknown_ending_, excerpt(unknown_ending_), term::kif_move);
  }
  if (step.is_move() && !label_of_moves_.empty()) return fail_at_label();
  cursor_ = tree_.add(cursor_, step, reading_.span(where));
  if (step.is_move()) last_move_ = cursor_;
  if (open_variation_.empty()) return true;
  open_variation_ = {};
  for (Property& property : waiting_) {
    property.node = cursor_;
    reading_.record.add(property);
  }
  waiting_.clear();
  return true;
}

bool MoveReader::read_move(Scanner& scanner, shogi::Step& step, const Words& example) {
  const std::string_view start = scanner.rest();
  ParsedMove parsed;
  if (!take_move(scanner, parsed))
    return reading_.fail(msg::unreadable_move, Scanner{start}.word(), excerpt(Scanner{start}.word()), example);
  if (parsed.oddity != nullptr) reading_.tolerate(*parsed.oddity, scanner.since(start));
  step.move = parsed.move;
  step.move.is_same_square = !step.move.to;
  if (!step.move.to) step.move.to = last_move_ == root_node ? square_before_start_ : tree_[last_move_].step.move.to;
  return (step.move.to && !(step.move.is_same_square && step.move.is_pass())) ||
         reading_.fail(msg::same_square_first, scanner.since(start));
}

bool MoveReader::read_ending(Scanner& scanner, shogi::Step& step) {
  const std::string_view text = scanner.rest();
  take_side_mark(scanner);
  const std::string_view word = trim(scanner.take_while([](char c) { return c != '(' && c != '+'; }));
  if (const EndingWord* known = ending_named(word)) {
    step.stop = known->stop;
    // A default is stated from the side of the player who moves first.
    if (step.stop.ending == Ending::forfeit && step.number % 2 == 0) {
      step.stop.verdict = word == "不戦勝" ? shogi::Verdict::mover_loses : shogi::Verdict::mover_wins;
    }
    if (known->is_standard) return true;
  } else if (const std::optional<shogi::Stop> stop = could_be_ending(word) ? parse_ending_phrase(word) : std::nullopt) {
    step.stop = {stop->ending, stop->verdict};
  } else if (could_be_ending(word) && !is_cut_after(word) && (scanner.peek() != '(' || scanner.peek(3) != ')')) {
    step.stop = {Ending::other};
    unknown_ending_ = word;
  } else {
    return reading_.fail(msg::unreadable_move, text, excerpt(text), term::kif_move);
  }
  reading_.tolerate(msg::unknown_word, word, excerpt(word), "KIF");
  reading_.record.add({tree_.size(), PropertyKind::ending_word, false, {}, word, reading_.span(word)});
  return true;
}

bool MoveReader::read_times(Scanner& scanner, shogi::Step& step) const {
  for (scanner.skip_blanks(); !scanner.done(); scanner.skip_blanks()) {
    const std::string_view start = scanner.rest();
    if (scanner.eat('+')) continue;
    const std::optional<ParsedTime> time = take_time(scanner);
    if (!time)
      return reading_.fail(msg::unreadable_part, start, start[0] == '(' ? term::time : term::text_after_move,
                           excerpt(start));
    const bool is_second = step.milliseconds != shogi::no_time;
    if (is_second || time->total_seconds == shogi::no_time) reading_.tolerate(msg::odd_time, scanner.since(start));
    if (is_second) continue;
    step.milliseconds = time->milliseconds;
    step.total_seconds = time->total_seconds;
    reading_.record.shogi.has_totals = true;
  }
  return true;
}

bool MoveReader::read_numbered(std::string_view line) {
  Scanner scanner{line};
  shogi::Step step;
  const std::optional<int> number = scanner.number();
  scanner.eat('.');
  scanner.skip_blanks();
  if (!number || scanner.done()) return reading_.fail(msg::unreadable_line, line, excerpt(line));
  step.number = *number;
  saw_numbered_ = true;

  const std::string_view start = scanner.rest();
  Scanner past_mark = scanner;
  take_side_mark(past_mark);
  const bool is_move = past_mark.rest().starts_with("\xEF\xBC") || starts_like_move(trim_start(past_mark.rest()));
  if (!(is_move ? read_move(scanner, step, term::kif_move) : read_ending(scanner, step))) return false;
  const std::string_view text = trim_end(scanner.since(start));
  if (is_move && !step.move.from && !step.move.is_drop) {
    if (is_cut_after(text)) return reading_.fail(msg::cut_before, text, term::end_of_move);
    reading_.tolerate(msg::no_origin, text);
  }
  return (scanner.done() || read_times(scanner, step)) && add(step, text);
}

[[gnu::flatten]] const char* MoveReader::read_plain_lines(std::string_view text) {
  const char* line = text.data();
  if (cursor_ != last_move_ || cursor_ + 1 != tree_.size() || !open_variation_.empty() || !unknown_ending_.empty() ||
      tree_[cursor_].step.move.is_pass())
    return line;
  const char* end = plain_end_;
  const char* origin = reading_.text.data();
  shogi::Square last_square = cursor_ == root_node ? square_before_start_ : tree_[cursor_].step.move.to;
  cursor_ = last_move_ = tree_.extend([&](shogi::Step& step, Span& span) {
    const char* at = line < end ? plain::after_number(plain::after_spaces(line), step.number) : nullptr;
    if (at == nullptr || *at != ' ') return false;
    const char* begin = plain::after_spaces(at + 1);
    at = plain::after_move(begin, step.move);
    if (at == nullptr) return false;
    span = {static_cast<std::uint32_t>(begin - origin), static_cast<std::uint32_t>(at - origin)};
    if (*at != '\n') {
      at = plain::after_spaces(at);
      if (*at == '(') at = plain::after_times(at, step);
      if (at == nullptr) return false;
      if (step.total_seconds != shogi::no_time) reading_.record.shogi.has_totals = true;
      if (*at == '+') ++at;
    }
    if (step.move.is_same_square) step.move.to = last_square;
    at = after_line_end(at);
    if (at == nullptr || !step.move.to) return false;
    last_square = step.move.to;
    line = at;
    return true;
  });
  saw_numbered_ = saw_numbered_ || line != text.data();
  return line;
}

[[gnu::noinline]] bool MoveReader::read_unnumbered(std::string_view line) {
  for (Scanner scanner{line}; !scanner.done(); scanner.skip_blanks()) {
    const std::string_view start = scanner.rest();
    if (start.starts_with("まで")) return read_summary(start);
    shogi::Step step;
    step.number = next_number();
    Scanner past_mark = scanner;
    const bool is_ending = take_side_mark(past_mark) && ending_named(past_mark.rest()) != nullptr;
    if (!(is_ending ? read_ending(scanner, step) : read_move(scanner, step, term::ki2_move))) return false;
    const std::string_view text = scanner.since(start);
    if (!is_ending && !step.move.side) reading_.tolerate(msg::no_number_or_mark, text);
    (step.move.from ? saw_numbered_ : saw_unnumbered_) = true;
    scanner.skip_blanks();
    if (scanner.peek() == '(' && !read_times(scanner, step)) return false;
    if (!add(step, text)) return false;
  }
  return true;
}

[[gnu::noinline]] bool MoveReader::read_summary(std::string_view line) {
  const std::string narrow = narrowed(line);
  Scanner scanner{narrow};
  scanner.eat("まで");
  scanner.eat_any({"、", ","});
  scanner.skip_blanks();
  shogi::Step step;
  step.number = scanner.number().value_or(next_number() - 1) + 1;
  // A header here is the start of another file, joined on without a line end.
  if (contains(line, "：")) return reading_.fail(msg::unreadable_line, line, excerpt(line));
  const std::optional<shogi::Stop> stop = parse_ending_phrase(scanner.rest());
  if (stop && !is_plain_phrase(scanner.rest()))
    reading_.record.add({tree_.size(), PropertyKind::remark, false, {}, line, reading_.span(line)});
  if (!stop) {
    if (is_cut_after(line) && !line.ends_with("手")) return reading_.fail(msg::cut_before, line, term::end_of_line);
    reading_.tolerate(msg::unknown_word, line, excerpt(line), "KIF");
    scanner.eat("手");
    scanner.eat("で");
    const std::string_view word = reading_.record.keep(std::string{trim(scanner.rest())});
    reading_.record.add({tree_.size(), PropertyKind::ending_word, false, {}, word, reading_.span(line)});
  }
  if (line.ends_with("封じ手"))
    reading_.record.add({tree_.size(), PropertyKind::ending_word, false, {}, "封じ手", reading_.span(line)});
  step.stop = stop.value_or(shogi::Stop{Ending::other, shogi::Verdict::none, true});
  return add(step, line);
}

[[gnu::noinline]] bool MoveReader::read_bare_result(std::string_view line) {
  constexpr std::size_t longest = 60;
  const std::optional<shogi::Stop> stop =
      line.size() <= longest && could_be_ending(line) ? parse_ending_phrase(line) : std::nullopt;
  if (!stop || cursor_ == root_node ||
      (ending_named(line) == nullptr && !contains_any(line, {"先手", "後手", "上手", "下手"})))
    return false;
  reading_.tolerate(msg::unknown_word, line, excerpt(line), "KIF");
  return add({{}, *stop, next_number()}, line);
}

bool MoveReader::has_branch_mark(NodeId node) const {
  std::string_view rest;
  return Lines{reading_.text.substr(tree_[node].span.end, 64)}.next(rest) && trim_end(rest).ends_with('+');
}

NodeId MoveReader::waiting_for_branch(int number) {
  for (; marks_known_until_ < tree_.size(); ++marks_known_until_) {
    if (has_branch_mark(marks_known_until_))
      marked_[tree_[marks_known_until_].step.number].push_back(marks_known_until_);
  }
  std::vector<NodeId>& nodes = marked_[number];
  while (!nodes.empty() && tree_[nodes.back()].next_sibling != no_node) nodes.pop_back();
  return nodes.empty() ? no_node : nodes.back();
}

[[gnu::noinline]] bool MoveReader::read_variation(std::string_view line, std::string_view text) {
  const std::string narrow = narrowed(trim(text));
  Scanner scanner{narrow};
  int number = scanner.number().value_or(0);
  scanner.skip_blanks();
  if (number == 0 || !is_one_of(scanner.rest(), {"手", "手目", ""}))
    return reading_.fail(msg::unreadable_line, line, excerpt(line));
  // KI2 moves are counted from 1 here, but a variation may count the moves before the diagram too.
  const int before = reading_.record.shogi.moves_before;
  if (!saw_numbered_ && number > before) number -= before;

  if (!close_variation()) return false;
  NodeId replaced = no_node;
  while (cursor_ != root_node && (tree_[cursor_].step.is_stop() || tree_[cursor_].step.number >= number)) {
    const shogi::Step& step = tree_[cursor_].step;
    if (step.number == number && !step.stop.is_summary) replaced = cursor_;
    cursor_ = tree_[cursor_].parent;
  }
  const NodeId marked = replaced != no_node && has_branch_mark(replaced) ? replaced : waiting_for_branch(number);
  std::vector<NodeId> others = marked == no_node ? placer_.earlier_parents(cursor_, number) : std::vector<NodeId>{};
  if (marked != no_node && marked != replaced && tree_[marked].parent != cursor_) {
    reading_.tolerate(msg::variation_out_of_order, line);
    cursor_ = tree_[marked].parent;
  } else if (replaced == no_node && tree_[cursor_].step.number != number - 1) {
    if (others.empty()) return reading_.fail(msg::variation_without_parent, line, number);
    number_without_parent_ = number;
    cursor_ = others.front();
  }
  placer_.open(cursor_, std::move(others));
  last_move_ = cursor_;
  latest_variation_ = open_variation_ = line;
  label_of_moves_ = {};
  unknown_ending_ = {};
  return true;
}

bool MoveReader::close_variation() {
  const VariationPlacer::Outcome outcome = placer_.close();
  const std::optional<int> number = std::exchange(number_without_parent_, std::nullopt);
  if (number && outcome == VariationPlacer::Outcome::fits_nowhere)
    return reading_.fail(msg::variation_without_parent, latest_variation_, *number);
  if (number || outcome == VariationPlacer::Outcome::moved)
    reading_.tolerate(variation_of_earlier_line, latest_variation_);
  return true;
}

void MoveReader::read_moves_before(std::string_view text) {
  Scanner scanner{trim(text)};
  reading_.record.shogi.moves_before = scanner.number().value_or(0);
  scanner.skip_blanks();
  if (ParsedMove last; take_move(scanner, last)) square_before_start_ = last.move.to;
}

void MoveReader::attach(PropertyKind kind, std::string_view line) {
  const Property property{cursor_, kind, false, {}, line.substr(1), reading_.span(line)};
  if (open_variation_.empty()) {
    reading_.record.add(property);
  } else if (waiting_.size() < limits::values) {
    waiting_.push_back(property);
  }
  if (kind != PropertyKind::comment || !tree_[cursor_].step.is_move() || !open_variation_.empty()) return;
  if (const std::optional<shogi::Stop> stop = ending_in_comment(trim_end(property.value))) {
    reading_.tolerate(msg::ending_in_comment, line);
    add({{}, *stop, next_number()}, line);
  }
}

bool MoveReader::check_header(const Header& header) {
  if (!tree_[cursor_].step.is_move()) return true;
  Scanner scanner{without_move_number(header.value)};
  int moves = 0;
  for (ParsedMove parsed; take_move(scanner, parsed); scanner.skip_blanks()) ++moves;
  if (moves > 0) label_of_moves_ = header.key;
  // One move that no other follows may be a header, such as the sealed move.
  return moves < 2 || fail_at_label();
}

bool MoveReader::fail_at_label() const {
  return reading_.fail(msg::labelled_moves, label_of_moves_, excerpt(label_of_moves_));
}

bool MoveReader::finish() {
  if (!open_variation_.empty()) return reading_.fail(msg::cut_before, open_variation_, term::moves_of_variation);
  return latest_variation_.empty() || close_variation();
}

}  // namespace kifu::kif
