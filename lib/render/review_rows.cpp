#include "render/review_rows.hpp"

#include <fmt/ranges.h>

#include "analysis/mate/played_line.hpp"
#include "board/shogi/sfen.hpp"
#include "record/legal_line.hpp"
#include "record/rules/shogi_words.hpp"
#include "record/rules/words.hpp"
#include "render/line_words.hpp"
#include "render/text_board.hpp"

namespace kifu {
namespace {

/// A mistake in a player's notation.
struct TurningPoint {
  std::vector<std::string> board;
  Phrase side;
  /// Empty for a resignation.
  std::string played;
  std::vector<std::string> better;
  /// The opponent's mate.
  std::vector<std::string> punishment;
};

/// `last` is where the move before went.
TurningPoint shogi_turning_point(const AnswerSheet& sheet, const JudgedMove& move, const Turn& turn,
                                 shogi::Square last) {
  const bool has_handicap =
      sheet.game.record.shogi.handicap != nullptr && sheet.game.record.shogi.start != shogi::even_start();
  TurningPoint point{.side = say(msg::shogi_side(move.color, has_handicap)),
                     .better = shogi_line_words(turn.before, move.line, last)};
  std::vector<Mark> marks;
  if (turn.node != no_node) point.played = in_ki2(turn.before, std::span{&turn.move, 1}, last).front();
  if (turn.node != no_node && !turn.is_pass) marks = shogi::with_marks({}, {turn.move.from, turn.move.to}).marks;
  if (move.mate == MateSlip::allowed) point.punishment = shogi_line_words(turn.after, move.mating_line, turn.move.to);
  point.board = draw_position(AnyPosition{turn.before}, marks, Severity::note, sheet.style, has_handicap);
  return point;
}

TurningPoint go_turning_point(const AnswerSheet& sheet, const JudgedMove& move, const Turn& turn) {
  const go::Size size = sheet.game.record.go.size;
  GoSigns signs{size, turn.position()};
  const auto label_of = [&](const std::string& play) {
    const std::optional<go::Point> point = go::point_from_sgf(play);
    return point && size.contains(*point) ? to_label(*point, size) : say_in(sheet.style.language, {"pass", "パス"});
  };
  const auto mark = [&](const std::string& play, char sign) {
    const std::optional<go::Point> point = go::point_from_sgf(play);
    if (point && size.contains(*point)) signs.at(*point) = sign;
    return point ? fmt::format("{} ({})", label_of(play), sign) : label_of(play);
  };
  TurningPoint point{.side = say(msg::go_side(move.color)), .played = mark(move.play, '?')};
  for (const std::string& play : move.line)
    point.better.push_back(point.better.empty() ? mark(play, '!') : label_of(play));
  point.board = draw_go_board(signs, {}, Severity::note, sheet.style);
  return point;
}

Phrase verdict_on(const JudgedMove& move) {
  constexpr std::array<Words, 4> classes{
      {{"sound", "問題なし"}, {"an inaccuracy", "緩手"}, {"a mistake", "疑問手"}, {"a blunder", "悪手"}}};
  Phrase verdict = say(classes.at(static_cast<std::size_t>(move.grade)));
  const auto add = [&verdict](const Phrase& more) { verdict.append(msg::next_clause, more); };
  if (move.mate == MateSlip::missed)
    add(say({"it misses a mate in {}", "{}手詰を逃しました"}, move.mating_line.size()));
  if (move.mate == MateSlip::allowed)
    add(say({"it allows a mate in {}", "{}手詰を許しました"}, move.mating_line.size()));
  if (move.points) add(say({"it loses {} points", "{}目の損"}, *move.points));
  if (move.before && move.after) add(say({"chance to win {}% → {}%", "勝率 {}% → {}%"}, *move.before, *move.after));
  return verdict;
}

void add_turning_point(const AnswerSheet& sheet, const JudgedMove& move, TurningPoint point) {
  constexpr std::size_t most_shown = 11;
  const std::string_view name = sheet.game.record.info.player(move.color).name();
  sheet.add_title(say(Wording<5>{"at move {}, {}{} {}: {}", "{}手目、{}{}の{}: {}"}, move.number, point.side,
                      name.empty() ? "" : fmt::format(" ({})", name),
                      point.played.empty() ? say(Words{"resigned", "投了"}) : say({"played {}", "{}"}, point.played),
                      verdict_on(move)));
  const auto add_line = [&](const Words& heading, std::span<const std::string> moves) {
    if (moves.empty()) return;
    point.board.push_back(fmt::format("{}: {}", heading.in(sheet.style.language),
                                      fmt::join(moves.first(std::min(moves.size(), most_shown)), " ")));
  };
  // The solver knows only that its defence stops the mate, and not that it is the best move.
  const bool is_bare_defence = move.mate == MateSlip::allowed && move.line.size() == 1;
  add_line(is_bare_defence ? Words{"no mate after", "詰まない手の例"} : Words{"better", "推奨手順"}, point.better);
  add_line({"the mate", "詰み手順"}, point.punishment);
  sheet.add_lines(point.board);
  sheet.out += '\n';
}

void add_mistake(const AnswerSheet& sheet, const JudgedMove& move, const Turn& turn, shogi::Square last) {
  const Record& record = sheet.game.record;
  if (sheet.format == RowFormat::text) {
    const bool is_go = record.game == GameKind::go;
    add_turning_point(sheet, move,
                      is_go ? go_turning_point(sheet, move, turn) : shogi_turning_point(sheet, move, turn, last));
    return;
  }
  sheet.add_row(mistake_keys, move.number, name_of(move.color), text_cell(record.info.player(move.color).name()),
                move.play, text_cell(move.line.empty() ? "" : move.line.front()), move.line, move.before, move.after,
                move.loss, move.points, name_of(move.grade), text_cell(move.mate ? name_of(*move.mate) : ""),
                turn.position());
}

}  // namespace

void add_mistakes(const AnswerSheet& sheet, const GameReview& review, const MistakeChoice& choice) {
  shogi::Square last;
  for (const Turn& turn : LegalLine{sheet.game.replay}) {
    const JudgedMove& move = review.moves.at(static_cast<std::size_t>(turn.number - 1));
    if (choice.takes(move)) add_mistake(sheet, move, turn, last);
    last = turn.move.to;
  }
  if (review.moves.empty() || review.moves.back().node != no_node || !choice.takes(review.moves.back())) return;
  Turn resignation;
  resignation.before = sheet.game.replay.line_end().position;
  add_mistake(sheet, review.moves.back(), resignation, last);
}

}  // namespace kifu
