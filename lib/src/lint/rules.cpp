#include "lint/rules.hpp"

#include <algorithm>
#include <array>

namespace kifu {
namespace {

using enum Severity;

constexpr std::array<Rule, rule_count> table{{
    {.rule = RuleId::turn_order,
     .id = "turn-order",
     .severity = error,
     .games = "shogi",
     .summary = "The same side moves twice.",
     .explanation = "Shogi has no pass. CSA, KI2 and JKF say who makes each move, and here it is not the side whose "
                    "turn it is. KIF and USI do not say, so there a lost move shows as illegal-move.",
     .example = "+7776FU\n+2726FU",
     .advice = "Look for a lost or repeated move. At move 1, check the side to move in the start position."},
    {.rule = RuleId::ambiguous_move,
     .id = "ambiguous-move",
     .severity = error,
     .games = "shogi",
     .summary = "KI2 text fits more than one legal move.",
     .explanation = "KI2 gives no origin. Where two pieces of a kind can reach the square, the move needs 左, 右, 直, "
                    "上, 引 or 寄. A piece that is pinned does not count.",
     .example = "▲５八金",
     .advice = "Add the modifier. The later moves usually show which piece it was."},
    {.rule = RuleId::illegal_move,
     .id = "illegal-move",
     .severity = error,
     .games = "shogi",
     .summary = "A piece is not there, or cannot go where the move says.",
     .explanation = "The origin must hold the mover's piece of the kind named. The piece must reach the destination "
                    "with nothing in the way, may not take its own side's piece, and never turns back from promoted.",
     .example = "1 ２二角成(88)",
     .advice =
         "Check both squares and the piece. If they look right, an earlier move put a piece on the wrong square."},
    {.rule = RuleId::illegal_drop,
     .id = "illegal-drop",
     .severity = error,
     .games = "shogi",
     .summary = "A dropped piece is not in hand, is promoted, or lands on a piece.",
     .explanation = "A drop takes an unpromoted piece from the mover's hand and puts it on an empty square.",
     .example = "1 ５五角打",
     .advice = "Check the piece and the square, and look for an earlier capture that the record misses."},
    {.rule = RuleId::illegal_promotion,
     .id = "illegal-promotion",
     .severity = error,
     .games = "shogi",
     .summary = "A piece promotes outside the zone, or is of a kind that cannot.",
     .explanation = "A move may promote only if it starts or ends in the three far ranks. Golds, kings and promoted "
                    "pieces never do.",
     .example = "1 ７六歩成(77)",
     .advice = "Remove the promotion, or correct the square."},
    {.rule = RuleId::dead_piece,
     .id = "dead-piece",
     .severity = error,
     .games = "shogi",
     .summary = "A pawn, lance or knight can never move again.",
     .explanation = "No unpromoted pawn or lance may stand on the last rank, and no knight on the last two "
                    "(行き所のない駒), whether by a move, by a drop or in the start position.",
     .example = "57 ５一歩打",
     .advice = "For a move, the 成 is usually missing. In a diagram, check which side owns the piece."},
    {.rule = RuleId::double_pawn,
     .id = "double-pawn",
     .severity = error,
     .games = "shogi",
     .summary = "One side has two unpromoted pawns on a file.",
     .explanation = "A pawn may not be dropped on a file that holds the player's own unpromoted pawn (二歩). A tokin "
                    "does not count. The start position is held to the same rule.",
     .example = "57 ５五歩打    (with a black pawn on ５七)",
     .advice = "Check the square. If the foul was really played, end the record with 反則勝ち or %ILLEGAL_MOVE."},
    {.rule = RuleId::king_in_check,
     .id = "king-in-check",
     .severity = error,
     .games = "shogi",
     .summary = "A king is left in check.",
     .explanation = "A move may not ignore a check (王手放置), uncover one, or take the king to an attacked square. In "
                    "a start position, the side that is not to move may not be in check.",
     .example = "3 ３三角成(88)\n4 ８四歩(83)",
     .advice = "Check this move and the one that gave check. If the foul was really played, end the record with "
               "反則勝ち or %ILLEGAL_MOVE."},
    {.rule = RuleId::pawn_drop_mate,
     .id = "pawn-drop-mate",
     .severity = error,
     .games = "shogi",
     .summary = "A dropped pawn gives mate.",
     .explanation = "A pawn may be dropped with check, and may mate by moving, but may not mate by being dropped "
                    "(打ち歩詰め). A defender that is pinned cannot take the pawn.",
     .example = "1 １二歩打    (the king on １一 has no answer)",
     .advice = "Check the piece dropped. In a problem, this line is a failed try and should stop one move earlier."},
    {.rule = RuleId::perpetual_check,
     .id = "perpetual-check",
     .severity = error,
     .games = "shogi",
     .summary = "A position repeats four times while one side gives check with every move.",
     .explanation = "A fourfold repetition is a draw, unless every move of one side since the first occurrence gave "
                    "check (連続王手の千日手); then that side loses. The finding is at the move that completes the "
                    "repetition, which either side may make.",
     .example = "+2515HI -1121OU +1525HI -2111OU    (three times)",
     .advice = "If the game ended here, record it as a loss by foul and not as 千日手."},
    {.rule = RuleId::piece_count,
     .id = "piece-count",
     .severity = error,
     .games = "shogi",
     .summary = "Board, hands and box hold more pieces of a kind than the set has.",
     .explanation =
         "The set has 18 pawns, 2 bishops, 2 rooks and 4 of each other piece but the king, promoted or not. A declared "
         "handicap puts its pieces in the box, so a rook-handicap game with two rooks fails. Fewer pieces are fine.",
     .example = "手合割：飛車落ち    (above a diagram with two rooks)",
     .advice = "Correct the diagram, a hand or the handicap."},
    {.rule = RuleId::king_count,
     .id = "king-count",
     .severity = error,
     .games = "shogi",
     .summary = "A side has two kings, or a king is in hand.",
     .explanation = "Each side has at most one king, and it is on the board. A missing king is fine, since the "
                    "attacker in a problem has none.",
     .example = "P+59OU51OU",
     .advice = "One of the kings usually lacks its v or its minus sign."},
    {.rule = RuleId::occupied_point,
     .id = "occupied-point",
     .severity = error,
     .games = "go",
     .summary = "A stone is played on a stone.",
     .explanation = "The point still holds a stone: either the move is wrong, or a capture that should have cleared it "
                    "never happened.",
     .example = ";B[pd];W[pd]",
     .advice = "Check the point, then look for a lost move or lost handicap stones before it."},
    {.rule = RuleId::off_board,
     .id = "off-board",
     .severity = error,
     .games = "go",
     .summary = "A move or a setup stone is off the board.",
     .explanation =
         "The point lies outside the size that the record gives. On boards up to 19x19, the move tt is a pass.",
     .example = "SZ[9];B[pd]",
     .advice = "Check the point and the board size. Write a pass as B[] or W[]."},
    {.rule = RuleId::ko,
     .id = "ko",
     .severity = error,
     .games = "go",
     .summary = "A ko is retaken at once.",
     .explanation =
         "A stone that has just captured exactly one stone may not itself be captured, alone, by the next move. A move "
         "elsewhere, a pass or setup lifts the ban. Taking back two or more stones is a snapback and is legal.",
     .example = "SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb]",
     .advice = "A ko threat and its answer are usually missing. If the foul was really played, give the result as B+F "
               "or W+F."},
    {.rule = RuleId::suicide,
     .id = "suicide",
     .severity = error,
     .games = "go",
     .summary = "A move leaves its own stones without a liberty.",
     .explanation = "New Zealand rules allow self-capture. Ing, Tromp-Taylor and KataGo's sui1 allow it for two or "
                    "more stones. Every other rule set forbids it, as does a record that names none.",
     .example = "AW[ba][ab];B[aa]",
     .advice = "Check the point. If the game was played under rules that allow it, name them in RU."},
    {.rule = RuleId::syntax,
     .id = "syntax",
     .severity = error,
     .games = "both",
     .summary = "Text cannot be read, the file is no record, or it is cut short.",
     .explanation = "Reading stops at the first such place in a game and goes on with the next game. The moves of the "
                    "broken game are not judged.",
     .example = "(;SZ[19];B[pd];W[d",
     .advice = "Repair the text, or fetch the file again. If the format or the encoding was misjudged, give --from or "
               "--encoding."},
    {.rule = RuleId::limit,
     .id = "limit",
     .severity = error,
     .games = "both",
     .summary = "The input is past a stated limit.",
     .explanation = "The limits on the size and nesting of one game lie far above real use. They keep a damaged or "
                    "hostile file from taking all the memory or time of a run.",
     .example = "(;(;(;(; … half a million levels deep",
     .advice = "See what the file really holds. Split a true tree of this size into several games."},
    {.rule = RuleId::recorded_foul,
     .id = "recorded-foul",
     .severity = note,
     .games = "both",
     .summary = "The last move breaks a rule, and the record says that the game ended that way.",
     .explanation = "The record is true history, so this note replaces the error. It needs an ending such as 反則勝ち "
                    "or %ILLEGAL_MOVE, a server's closing comment, or in Go a forfeit by the offender or a void game.",
     .example = "9 ５五歩打\n10 反則勝ち",
     .advice = "Nothing needs to change. Leave such games out of data that must hold only legal moves."},
    {.rule = RuleId::bad_header,
     .id = "bad-header",
     .severity = warning,
     .games = "both",
     .summary = "A date, result, komi or board size cannot be understood or cannot be true.",
     .explanation = "Dialects such as 1968年10月24日 or 白中盘胜 are understood and draw no finding, nor does a vague "
                    "date such as ca. 1670. Without a board size that makes sense, the moves are not checked.",
     .example = "開始日時：2024/02/30",
     .advice = "Correct the value, or remove it if it is not known."},
    {.rule = RuleId::encoding,
     .id = "encoding",
     .severity = warning,
     .games = "both",
     .summary = "The declared charset is wrong, or the guess at one is too close to call.",
     .explanation = "The bytes decide, not the label, but other programs will trust the label and garble the names. A "
                    "few bytes with no label can fit two encodings equally well. UTF-8 in a .kif file is no finding.",
     .example = "CA[gb2312]    (in a file saved as UTF-8)",
     .advice = "Correct or add the declaration. To settle a guess for one run, give --encoding."},
    {.rule = RuleId::damaged_text,
     .id = "damaged-text",
     .severity = note,
     .games = "both",
     .summary = "A name or comment holds bytes that cannot be decoded.",
     .explanation = "Some servers cut names in the middle of a character. The bytes are shown as U+FFFD, and the moves "
                    "are not affected. A game gets this note once.",
     .example = "PW[绝�?指导]",
     .advice = "Restore the text from another source if it matters."},
    {.rule = RuleId::unsupported_game,
     .id = "unsupported-game",
     .severity = warning,
     .games = "both",
     .summary = "The record is of another game or variant, and is skipped.",
     .explanation = "SGF also holds Hex, backgammon and other games, and the shogi formats hold minishogi and its kin. "
                    "Judging those by our rules would give false errors.",
     .example = "(;GM[11]SZ[11];B[a1])",
     .advice = "Leave such files out with --exclude, or turn this rule off."},
    {.rule = RuleId::nonstandard,
     .id = "nonstandard",
     .severity = warning,
     .games = "both",
     .summary = "The text was understood, but the format's definition forbids it.",
     .explanation = "Turn this on to check that files will open in stricter programs. Each kind of departure is "
                    "reported once a game, where it first occurs.",
     .example = "(;TM[3h]RE[Jigo])",
     .advice = "Write it as the format defines it.",
     .on_by_default = false},
}};

constexpr bool is_in_order_of_ids() {
  for (std::size_t index = 0; index < table.size(); ++index) {
    if (static_cast<std::size_t>(table[index].rule) != index) return false;
  }
  return true;
}
static_assert(is_in_order_of_ids());

}  // namespace

std::span<const Rule> all_rules() { return table; }

const Rule& rule_of(RuleId rule) { return table[static_cast<std::size_t>(rule)]; }

const Rule* rule_named(std::string_view id) {
  const auto* found = std::ranges::find(table, id, &Rule::id);
  return found == table.end() ? nullptr : found;
}

RuleSelection default_rules() {
  RuleSelection selection;
  for (const Rule& rule : table) selection.set(rule.rule, rule.on_by_default);
  return selection;
}

RuleSelection error_rules() {
  RuleSelection selection;
  for (const Rule& rule : table) selection.set(rule.rule, rule.severity == error || rule.rule == RuleId::recorded_foul);
  return selection;
}

}  // namespace kifu
