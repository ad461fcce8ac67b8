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
    {.rule = RuleId::missing_piece,
     .id = "missing-piece",
     .severity = warning,
     .games = "shogi",
     .summary = "A diagram lacks more pieces than its declared handicap takes away.",
     .explanation = "With a handicap declared, every piece is on the board, in a hand or in the box. Without one, "
                    "pieces may be missing, as they are in problems.",
     .example = "手合割：飛車落ち    (above a diagram that also lacks a lance)",
     .advice = "Put the piece back in the diagram or a hand, or correct the handicap."},
    {.rule = RuleId::impossible_position,
     .id = "impossible-position",
     .severity = warning,
     .games = "shogi",
     .summary = "No move can have led to the start position.",
     .explanation = "One move gives at most two checks, and one of those by uncovering it. A king in three checks, or "
                    "in check from two knights, is a sign of a wrong diagram.",
     .example = "P-51OU\nP+43KE63KE\n-",
     .advice = "Check the pieces around the king, and which side owns them."},
    {.rule = RuleId::play_after_end,
     .id = "play-after-end",
     .severity = warning,
     .games = "shogi",
     .summary = "Moves follow an ending or a fourfold repetition.",
     .explanation = "A game is over at its ending, and when a position stands for the fourth time (千日手). Play may "
                    "go on after a sealed move, and games before May 1983 had another rule of repetition.",
     .example = "2 投了\n3 ３四歩(33)",
     .advice = "Make the later moves a variation or a second game, or remove the ending."},
    {.rule = RuleId::bad_declaration,
     .id = "bad-declaration",
     .severity = warning,
     .games = "shogi",
     .summary = "An entering-king declaration fails the point rule.",
     .explanation = "The king and ten other pieces must be in the far three ranks, with no check. Those pieces and the "
                    "hand must make 28 points for black or 27 for white, at 5 for a rook or bishop and 1 for the rest. "
                    "A handicap counts for white. A declaration that the record shows as refused is reported too.",
     .example = "+7776FU\n%KACHI",
     .advice = "Look for lost moves at the end. If the declaration was really made, the declarer lost."},
    {.rule = RuleId::move_number,
     .id = "move-number",
     .severity = warning,
     .games = "shogi",
     .summary = "The written move numbers skip or repeat.",
     .explanation =
         "Each KIF move is numbered one more than the move before. After a diagram, the first may have any number.",
     .example = "2 ３四歩(33)\n4 ２六歩(27)",
     .advice = "Look for lost moves. If there are none, --fix renumbers, unless the clock, the closing line or a "
               "variation counts as the wrong numbers do."},
    {.rule = RuleId::clock_mismatch,
     .id = "clock-mismatch",
     .severity = warning,
     .games = "shogi",
     .summary = "A running total of time disagrees with the move times.",
     .explanation =
         "On the main line, each total must be within a second of that side's last total plus the time of the move. "
         "Totals of zero, in whole minutes, stopped at the main time or counting down are other ways to keep a clock.",
     .example = "1 ７六歩(77)   ( 0:10/00:10:10)",
     .advice = "Check the move's time, which --fix trusts. It corrects a KIF total unless the next one goes on from "
               "it, most are wrong, or moves seem lost."},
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
    {.rule = RuleId::superko,
     .id = "superko",
     .severity = warning,
     .games = "go",
     .summary = "A move repeats a position, and the declared rule set forbids that.",
     .explanation = "Tromp-Taylor forbids any earlier position; AGA and New Zealand rules, one with the same side to "
                    "move; KataGo's rules say which. Japanese, Korean, Chinese and Ing records may hold a long cycle.",
     .example = "RU[Tromp-Taylor]SZ[5]AB[ba][cb][da]AW[ab][bb];B[aa];W[ca];B[ba]",
     .advice = "Check RU, and look for lost moves in the cycle."},
    {.rule = RuleId::double_move,
     .id = "double-move",
     .severity = warning,
     .games = "go",
     .summary = "One colour plays twice in a row in a game's main line.",
     .explanation = "A move or a pass is probably lost. Handicap stones played as moves draw no finding, nor do "
                    "problems and joseki dictionaries, which show a move elsewhere this way. They are told by having "
                    "no result, and either a diagram or variations without players.",
     .example = ";B[pd];W[dp];B[pp];B[dd]",
     .advice = "Restore the lost move, or write the pass as B[] or W[]."},
    {.rule = RuleId::no_liberties,
     .id = "no-liberties",
     .severity = warning,
     .games = "go",
     .summary = "Setup leaves stones without a liberty.",
     .explanation = "Setup captures nothing, so the stones stay on the board, and programs differ on what the next "
                    "move does to them.",
     .example = "AB[aa]AW[ba][ab]",
     .advice = "Remove the captured stones, or correct the setup."},
    {.rule = RuleId::handicap_mismatch,
     .id = "handicap-mismatch",
     .severity = warning,
     .games = "go",
     .summary = "HA disagrees with the stones placed.",
     .explanation = "The black stones that are set up, alone or with those played before white's first move, must "
                    "number HA. A diagram with white stones is not compared.",
     .example = "HA[4]AB[dd][pd][dp];W[pp]",
     .advice = "Add the missing stones with AB, or correct HA."},
    {.rule = RuleId::score_mismatch,
     .id = "score-mismatch",
     .severity = warning,
     .games = "go",
     .summary = "The marked territory does not give the result.",
     .explanation = "TB and TW at the end of the main line are counted with dead stones, prisoners, komi and the "
                    "compensation for a handicap, under the rule set in RU, or under each if it names none. There is "
                    "no finding without a komi, or if any enclosed point is unmarked, as in seki.",
     .example = "KM[0.5]RE[W+4.5] … TB[aa:be]TW[ea:ee]    (black leads by 4.5)",
     .advice = "Check the result, the komi, RU and the marks on dead stones."},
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
    {.rule = RuleId::result_mismatch,
     .id = "result-mismatch",
     .severity = warning,
     .games = "both",
     .summary = "The stated result contradicts the board or itself.",
     .explanation =
         "In the main line of shogi: a mate that is no mate, a repetition that is none, a win for the mated side, or a "
         "closing line with the wrong winner or number of moves. A problem is mate against futile interpositions. In "
         "Go: a margin that the komi cannot give under territory scoring, such as B+3 with 6.5.",
     .example = "1 ７六歩(77)\n2 投了\nまで1手で後手の勝ち",
     .advice = "Look for lost moves at the end, then correct the result."},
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
     .advice =
         "Correct or add the declaration; --fix corrects a wrong one. To settle a guess for one run, give --encoding."},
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
     .advice = "Write it as the format defines it. --fix does so for a date, result or komi that says nothing more.",
     .on_by_default = false},
    {.rule = RuleId::duplicate_game,
     .id = "duplicate-game",
     .severity = warning,
     .games = "both",
     .summary = "The game came earlier in this run.",
     .explanation = "Two records are one game if they have the same start position, main line, komi and winner, in any "
                    "format and, in Go, any rotation. A record without moves is never a duplicate, nor is a short game "
                    "(under 30 moves in Go, 50 in shogi) with other players or another date. With --shard, only "
                    "the games of one shard are compared.",
     .example = "(;B[pd];W[dp])\n(;B[dd];W[pp])",
     .advice = "Keep the better copy. kifu-convert --unique leaves out later ones that hold nothing more.",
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

std::vector<std::string_view> rule_ids() {
  std::vector<std::string_view> ids(table.size());
  std::ranges::transform(table, ids.begin(), &Rule::id);
  return ids;
}

Severities default_severities() {
  Severities severities;
  for (const Rule& rule : table) severities[rule.rule] = rule.severity;
  return severities;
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
