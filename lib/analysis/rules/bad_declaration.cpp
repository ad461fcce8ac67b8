#include "analysis/rules/rules.hpp"
#include "base/utf8.hpp"
#include "record/rules/fouls.hpp"
#include "record/rules/shogi_words.hpp"

namespace kifu::rules {
namespace {

constexpr Message<2> declares_wrongly{bad_declaration, "{} declares a win by entering king, but {}",
                                      "{}が入玉宣言をしていますが、{}"};
constexpr Wording<1> refused_all_the_same{
    "the record gives the win to the other side, although the position meets the {}-point rule",
    "{}点法の条件を満たしているのに相手の勝ちと記録されています"};
constexpr Words king_outside_zone{"the king is not in the far three ranks", "玉が敵陣に入っていません"};
constexpr Words king_under_check{"the king is in check", "玉に王手がかかっています"};
constexpr Wording<1> too_few_entered{"has {} of the 10 other pieces needed in the far three ranks",
                                     "敵陣の駒は玉を除いて{}枚で、10枚に足りません"};
constexpr Wording<2> too_few_points{"has {} of the {} points needed", "点数は{}点で、{}点に足りません"};
constexpr Wording<1> only_a_draw{"has {} points, which is a draw under the 24-point rule",
                                 "点数は{}点で、24点法では引き分けです"};

/// The points that each side needs for a win.
struct PointRule {
  int name;
  std::array<int, 2> to_win;
};
constexpr PointRule rule_of_27{27, {28, 27}};
constexpr PointRule rule_of_24{24, {31, 31}};
constexpr int points_to_draw = 24;

/// The 27-point rule asks least, so it holds unless a header names the other.
PointRule point_rule_of(const Record& record) {
  const auto names_24 = [](const Property& header) {
    if (header.kind != PropertyKind::field) return false;
    const std::string value = narrowed(trim(header.value));
    if (is_one_of(header.key, {"$JISHOGI", "持将棋"})) return value.starts_with("24");
    return contains(value, "24点法") && !contains(value, "27点");
  };
  return std::ranges::any_of(record.properties(), names_24) ? rule_of_24 : rule_of_27;
}

int points_of(shogi::Kind kind) {
  return unpromoted(kind) == shogi::Kind::rook || unpromoted(kind) == shogi::Kind::bishop ? 5 : 1;
}

/// Empty if the declaration stands.
Phrase why_declaration_fails(const shogi::Position& position, Color side, const PointRule& rule, bool is_drawn) {
  const shogi::Square king = position.king(side);
  if (!king || !king.in_promotion_zone(side)) return say(king_outside_zone);
  if (in_check(position, side)) return say(king_under_check);
  int entered = 0;
  int points = 0;
  for (const shogi::Square square : shogi::all_squares) {
    if (square == king || !position.at(square).belongs_to(side) || !square.in_promotion_zone(side)) continue;
    ++entered;
    points += points_of(position.at(square).kind());
  }
  for (const shogi::Kind kind : shogi::base_kinds) {
    // The pieces that are out of play count for white, who gives a handicap.
    const int out_of_play = count_in_set(kind) - position.count_anywhere(kind) + position.box()[kind];
    const bool is_credited = side == Color::white && kind != shogi::Kind::king && out_of_play > 0;
    points += (position.hand(side)[kind] + (is_credited ? out_of_play : 0)) * points_of(kind);
  }
  if (entered < 10) return say(too_few_entered, entered);
  const int needed = rule.to_win[index_of(side)];
  if (rule.name == rule_of_24.name && points >= points_to_draw && points < needed)
    return is_drawn ? Phrase{} : say(only_a_draw, points);
  return points < needed ? say(too_few_points, points, needed) : Phrase{};
}

void check_bad_declaration(const Replay& game, Findings& findings) {
  const Record& record = game.record();
  if (record.info.result.ending != Ending::declaration || !game.is_main_line_legal()) return;
  const Replay::LineEnd& end = game.line_end();
  const NodeId stop = record.shogi.tree[end.last_move].first_child;
  if (stop == no_node) return;
  const Color mover = end.position.to_move();
  // Some servers declare for a player as that player's move is made, or give the win for reaching the far throne.
  const shogi::Move last = game.move_at(end.last_move);
  if (last.kind == shogi::Kind::king && last.to == shogi::even_start().king(mover)) return;
  const bool other_side_wins = record.info.result.winner == win_for(opponent(mover));
  const PointRule rule = point_rule_of(record);
  if (other_side_wins && !is_refused_declaration(record.shogi, stop, mover) &&
      why_declaration_fails(end.position, opponent(mover), rule, false).empty())
    return;
  Phrase reason = why_declaration_fails(end.position, mover, rule, record.info.result.winner == Winner::draw);
  if (reason.empty() && other_side_wins) reason = say(refused_all_the_same, rule.name);
  if (reason.empty()) return;
  Finding finding = make_finding(declares_wrongly, record.shogi.tree[stop].span, ShogiSide{mover}, reason);
  finding.node = stop;
  shogi::report_at_nodes(game, findings, {shogi::with_marks(finding, {end.position.king(mover)})});
}

}  // namespace

const Rule bad_declaration{
    .id = "bad-declaration",
    .severity = Severity::warning,
    .games = Games::shogi,
    .summary = "An entering-king declaration fails the point rule.",
    .explanation =
        "The king and ten other pieces must be in the far three ranks, with no check. Those pieces and the "
        "hand must make 28 points for black or 27 for white, at 5 for a rook or bishop and 1 for the rest. "
        "Where a header names the 24-point rule, as $JISHOGI:24 does, a win needs 31 points and 24 to 30 is a draw. "
        "Pieces that are out of play, as in a handicap game, count for white. A declaration that the record shows as "
        "refused is reported too.",
    .example = "+7776FU\n%KACHI",
    .advice = {"Look for lost moves at the end. If the declaration was really made, the declarer lost.",
               "終盤の手が抜けていないか確認してください。実際に宣言したのなら、宣言した側の負けです。"},
    .japanese = {"入玉宣言の条件不足", "入玉宣言が点数の条件を満たしていません。",
                 "玉とほかの駒10枚が敵陣3段にあり、王手がかかっていないことが必要です。それらの駒と持駒を、大駒5点、小"
                 "駒1点で数え、先手は28点、後手は27点必要です。$JISHOGI:24 "
                 "などのヘッダに24点法とあれば、31点以上で勝ち、24点から30点は引き分けです。落とした駒は上手の点に数え"
                 "ます。認められなかったと棋譜に"
                 "ある宣言も報告します。"},
    .diagram = Diagram::after_move,
    .check = check_bad_declaration,
};

}  // namespace kifu::rules
