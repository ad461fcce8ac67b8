#include "analysis/review/foreign_lines.hpp"

#include <rapidjson/reader.h>

#include <map>

#include "base/scanner.hpp"
#include "board/shogi/notation.hpp"
#include "board/shogi/sfen.hpp"
#include "record/headers/opinions.hpp"

namespace kifu {
namespace {

constexpr std::size_t most_foreign_candidates = 8;
constexpr std::size_t longest_foreign_line = 100;

bool eat_side_mark(Scanner& scanner) { return scanner.eat_any({"▲", "△", "▽", "☗", "☖"}); }

/// One spelling for what programs spell in several ways.
std::string plainly_spelt(std::string text) {
  for (const auto& [variant, usual] : {std::pair{"竜", "龍"},
                                       {"王", "玉"},
                                       {"全", "成銀"},
                                       {"圭", "成桂"},
                                       {"杏", "成香"},
                                       {"不成", ""},
                                       {"　", ""}}) {
    // A move holds each of them at most once.
    if (const std::size_t at = text.find(variant); at != npos)
      text.replace(at, std::string_view{variant}.size(), usual);
  }
  return text;
}

/// The move that follows a side's mark.
std::optional<shogi::Move> japanese_move(Scanner& scanner, const shogi::Position& position, shogi::Square last) {
  const bool is_recapture = scanner.eat("同");
  scanner.skip_blanks();
  const std::string_view start = scanner.rest();
  for (Scanner ahead = scanner; !ahead.done() && !is_space(ahead.peek()) && !eat_side_mark(ahead); scanner = ahead)
    ahead.take(1);
  std::string text = plainly_spelt(std::string{scanner.since(start)});
  if (is_recapture && (!last || last == shogi::Square::of_pass())) return std::nullopt;
  if (is_recapture) text.insert(0, shogi::to_japanese(last));
  if (!text.empty() && text[0] >= '1' && text[0] <= '9') text.replace(0, 1, shogi::wide_digit(text[0] - '0'));
  for (const shogi::Move move : legal_moves(position)) {
    if (!text.starts_with(shogi::to_japanese(move.to))) continue;
    const std::string in_ki2 = to_ki2(shortest_spelling(position, move), Color::black);
    if (text == to_japanese(move) || text == plainly_spelt(in_ki2.substr(std::string_view{"▲"}.size()))) return move;
  }
  return std::nullopt;
}

std::optional<shogi::Move> next_shogi_move(Scanner& scanner, const shogi::Position& position, shogi::Square last) {
  scanner.skip_blanks();
  if (const std::string_view start = scanner.rest(); eat_side_mark(scanner)) {
    const bool is_black = is_one_of(scanner.since(start), {"▲", "☗"});
    return is_black == (position.to_move() == Color::black) ? japanese_move(scanner, position, last) : std::nullopt;
  }
  const std::string_view word = scanner.word();
  if (word.empty()) return std::nullopt;
  for (const shogi::Move move : legal_moves(position)) {
    if (word == (word[0] == '+' || word[0] == '-' ? to_csa(move, position.to_move()) : to_usi(move))) return move;
  }
  return std::nullopt;
}

/// From `Q16`. Empty if it is no point of the board.
std::string play_of_label(std::string_view label, go::Size size) {
  if (equals_ignoring_case(label, "pass")) return "pass";
  Scanner scanner{label};
  const std::string_view letters = scanner.take_while(is_upper);
  const int row = size.height - whole_number(scanner.rest()).value_or(0);
  for (int column = 0; column < size.width; ++column) {
    const std::optional<go::Point> point = go::Point::at(column, row);
    if (point && size.contains(*point) && go::column_label(column) == letters) return to_sgf(*point);
  }
  return "";
}

/// `move D4 visits 38 winrate 5404 pv D4 Q16 info move …`, with the chance of the side to move.
std::vector<Continuation> lizzie_candidates(std::string_view value, Color mover) {
  std::vector<Continuation> candidates;
  bool is_in_line = false;
  Scanner scanner{value};
  for (std::string_view word = scanner.word(); !word.empty(); word = scanner.word()) {
    if (word == "move") candidates.emplace_back();
    if (candidates.empty()) continue;
    is_in_line = is_in_line && (is_upper(word[0]) || word == "pass");
    if (is_in_line) candidates.back().line.emplace_back(word);
    is_in_line = is_in_line || word == "pv";
    if (const auto chance = word == "winrate" ? whole_decimal(scanner.word()) : std::nullopt)
      candidates.back().value.win_per_cent = mover == Color::black ? *chance / 100 : 100 - *chance / 100;
  }
  return candidates;
}

/// Picks the members of `moves` out of KaTrain's JSON. RapidJSON chooses the names of the calls.
class KatrainMoves : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, KatrainMoves> {
 public:
  // NOLINTBEGIN(readability-identifier-naming)
  bool StartObject() { return ++depth_ > 0; }
  bool EndObject(rapidjson::SizeType /*count*/) {
    if (is_in_move()) by_order_.emplace(order_, std::exchange(move_, {}));
    return depth_-- > 0;
  }
  bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    key_.assign(text, length);
    if (depth_ == 1) is_in_moves_ = key_ == "moves";
    return true;
  }
  bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    if (is_in_move() && key_ == "pv") move_.line.emplace_back(text, length);
    return true;
  }
  bool Int(int number) { return Double(number); }
  bool Uint(unsigned number) { return Double(number); }
  bool Double(double number) {
    if (!is_in_move()) return true;
    if (key_ == "order") order_ = number;
    if (key_ == "winrate") move_.value.win_per_cent = number * 100;
    if (key_ == "scoreLead") move_.value.lead = number;
    return true;
  }
  // NOLINTEND(readability-identifier-naming)

  std::vector<Continuation> in_order() {
    std::vector<Continuation> moves;
    for (auto& [order, move] : by_order_) moves.push_back(std::move(move));
    return moves;
  }

 private:
  bool is_in_move() const { return is_in_moves_ && depth_ == 3; }

  int depth_ = 0;
  bool is_in_moves_ = false;
  std::string key_;
  double order_ = 0;
  Continuation move_;
  std::multimap<double, Continuation> by_order_;
};

std::vector<Continuation> katrain_candidates(std::string_view value) {
  const std::string text = go::katrain_json_in(value);
  constexpr unsigned flags = rapidjson::kParseIterativeFlag | rapidjson::kParseNanAndInfFlag;
  rapidjson::StringStream stream{text.c_str()};
  KatrainMoves moves;
  return rapidjson::Reader{}.Parse<flags>(stream, moves).IsError() ? std::vector<Continuation>{} : moves.in_order();
}

}  // namespace

std::vector<std::string> shogi_line_in(std::string_view text, const Standing& from) {
  std::vector<std::string> line;
  shogi::Position position = from.position;
  shogi::Square last = from.last_square;
  for (Scanner scanner{text}; line.size() < longest_foreign_line;) {
    const std::optional<shogi::Move> move = next_shogi_move(scanner, position, last);
    if (!move || position.at(move->to).kind() == shogi::Kind::king) break;
    line.push_back(to_usi(*move));
    position.play(*move);
    last = move->to;
  }
  return line;
}

std::vector<Continuation> go_candidates_in(const Property& property, const Standing& from) {
  std::vector<Continuation> candidates;
  if (property.key == "KT") candidates = katrain_candidates(property.value);
  if (property.key == "LZ") candidates = lizzie_candidates(property.value, from.to_move);
  candidates.resize(std::min(candidates.size(), most_foreign_candidates));
  for (Continuation& candidate : candidates) {
    for (std::string& move : candidate.line) move = play_of_label(move, from.record.go.size);
    candidate.line = from.legal_part_of(candidate.line);
  }
  return candidates;
}

}  // namespace kifu
