#pragma once

#include "record/color.hpp"
#include "record/findings.hpp"

/// The text of every finding about play. Those about reading are in record/messages.hpp.
namespace kifu::msg {

using enum RuleId;

constexpr Words shogi_side(Color side) {
  return side == Color::black ? Words{"black", "先手"} : Words{"white", "後手"};
}
constexpr Words go_side(Color side) { return side == Color::black ? Words{"black", "黒"} : Words{"white", "白"}; }
inline constexpr Pattern<2> owned{"{}'s {}", "{}の{}"};
inline constexpr Pattern<2> standing_on{"{} on {}", "{1}の{0}"};
inline constexpr Words list_comma{", ", "、"};
inline constexpr Words list_and{" and ", "と"};
inline constexpr Words list_or{" or ", "か"};
inline constexpr Words next_clause{"; ", "。"};
inline constexpr Pattern<1> and_later{"{} more like it follow", "同様の箇所があと{}件あります"};
inline constexpr Words and_one_later{"1 more like it follows", "同様の箇所があと1件あります"};

// Shogi moves. {0} is the side, {1} the piece, {2} the destination, {3} the origin, {4} what else is concerned.
using MoveMessage = Message<5>;
inline constexpr Message<1> moves_twice{turn_order, "{} moves twice in a row", "{}が2手続けて指しています"};
inline constexpr Message<2> moves_first{turn_order, "{} moves first, but it is {}'s turn in the start position",
                                        "{}から指していますが、開始局面は{}の手番です"};
inline constexpr MoveMessage ambiguous{ambiguous_move,
                                       "{0} can move a {1} to {2} from {4}, and the text does not say which",
                                       "{0}の{1}は{4}から{2}へ動けますが、どの駒か書かれていません"};
inline constexpr MoveMessage no_candidate{illegal_move, "{0} has no {1} that can move to {2}",
                                          "{2}へ動ける{0}の{1}がありません"};
inline constexpr MoveMessage no_fitting_candidate{
    illegal_move, "{0} has no {1} that moves to {2} as the text says; it could come from {4}",
    "表記どおりに{2}へ動く{0}の{1}がありません。{4}からなら動けます"};
inline constexpr MoveMessage empty_origin{illegal_move, "{0} moves a {1} from {3} to {2}, but {3} is empty",
                                          "{0}が{1}を{3}から{2}へ動かしていますが、{3}に駒がありません"};
inline constexpr MoveMessage wrong_piece{illegal_move, "{0} moves a {1} from {3} to {2}, but {3} holds {4}",
                                         "{0}が{1}を{3}から{2}へ動かしていますが、{3}にあるのは{4}です"};
inline constexpr MoveMessage unpromotes{
    illegal_move, "{0} moves a {1} from {3} to {2}, but {3} holds {4}, which cannot turn back",
    "{0}が{1}を{3}から{2}へ動かしていますが、{3}にあるのは{4}で、成った駒は元に戻れません"};
inline constexpr MoveMessage unreachable{illegal_move, "{0}'s {1} on {3} cannot move to {2}",
                                         "{3}の{0}の{1}は{2}へ動けません"};
inline constexpr MoveMessage blocked{illegal_move, "{0}'s {1} on {3} cannot reach {2}: {4} is in the way",
                                     "{3}の{0}の{1}は{2}へ届きません。途中に{4}があります"};
inline constexpr MoveMessage takes_own_piece{illegal_move, "{0} moves a {1} from {3} to {2}, which holds {4}",
                                             "{0}が{1}を{3}から{2}へ動かしていますが、そこには{4}があります"};
inline constexpr MoveMessage drops_promoted{illegal_drop,
                                            "{0} drops a {1} on {2}, but a piece is always dropped unpromoted",
                                            "{0}が{2}に{1}を打っていますが、成った状態では打てません"};
inline constexpr MoveMessage not_in_hand{illegal_drop, "{0} drops a {1} on {2}, but has none in hand",
                                         "{0}が{2}に{1}を打っていますが、持駒にありません"};
inline constexpr MoveMessage drop_on_piece{illegal_drop, "{0} drops a {1} on {2}, which holds {4}",
                                           "{0}が{2}に{1}を打っていますが、そこには{4}があります"};
inline constexpr MoveMessage cannot_promote{illegal_promotion, "{0} promotes a {1} on {2}, but a {1} cannot promote",
                                            "{0}が{2}で{1}を成っていますが、{1}は成れません"};
inline constexpr MoveMessage promotes_outside_zone{
    illegal_promotion, "{0} promotes a {1} going from {3} to {2}, but neither square is in the promotion zone",
    "{0}が{1}を{3}から{2}へ動かして成っていますが、どちらも敵陣ではありません"};
inline constexpr MoveMessage moves_to_dead_end{dead_piece,
                                               "{0} moves a {1} to {2} without promoting, and it can never move again",
                                               "{0}が{1}を成らずに{2}へ動かしています（行き所のない駒）"};
inline constexpr MoveMessage drops_on_dead_end{dead_piece, "{0} drops a {1} on {2}, where it can never move",
                                               "{0}が{2}に{1}を打っています（行き所のない駒）"};
inline constexpr MoveMessage drops_second_pawn{double_pawn, "{0} drops a {1} on {2}, but already has one on {4}",
                                               "{0}が{2}に{1}を打っていますが、{4}にすでに歩があります（二歩）"};
inline constexpr MoveMessage king_walks_into_check{king_in_check,
                                                   "{0} moves the {1} to {2}, where it is attacked by {4}",
                                                   "{0}が{1}を{2}へ動かしていますが、{4}が利いています"};
inline constexpr MoveMessage ignores_check{king_in_check,
                                           "{0} plays a {1} to {2} and leaves the king in check from {4}",
                                           "{0}が{2}{1}と指し、{4}の王手を放置しています"};
inline constexpr MoveMessage exposes_king{king_in_check, "{0} moves a {1} from {3} to {2} and exposes the king to {4}",
                                          "{0}が{1}を{3}から{2}へ動かし、自玉を{4}の利きにさらしています"};
inline constexpr MoveMessage mates_by_pawn_drop{pawn_drop_mate, "{0} mates the king on {4} by dropping a {1} on {2}",
                                                "{0}が{2}に{1}を打って{4}の玉を詰ませています（打ち歩詰め）"};
inline constexpr Message<2> checks_perpetually{
    perpetual_check, "the position stands for the fourth time, and {} has given check with every move from move {}",
    "同一局面が4回現れ、{}は{}手目から王手を続けています（連続王手の千日手）"};

// Shogi start positions.
inline constexpr Message<1> dead_at_start{dead_piece, "in the start position, {} can never move",
                                          "開始局面で、{}は行き所のない駒です"};
inline constexpr Message<2> pawns_at_start{double_pawn,
                                           "in the start position, {} has more than one pawn on a file: {}",
                                           "開始局面で{}が二歩になっています: {}"};
inline constexpr Message<3> check_at_start{
    king_in_check, "in the start position, {}'s king on {} is in check from {}, and it is the other side's turn",
    "開始局面で{1}の{0}の玉に{2}の王手がかかっていますが、手番は相手です"};
inline constexpr Message<6> too_many_pieces{
    piece_count,
    "there are {1} {0}s where the set has {2}: {3} on the board, {4} in hand and {5} in the handicap's box",
    "{0}は{2}枚のはずですが{1}枚あります（盤上{3}、持駒{4}、駒落ちの駒箱{5}）"};
inline constexpr Message<5> too_many_pieces_unboxed{
    piece_count, "there are {1} {0}s where the set has {2}: {3} on the board and {4} in hand",
    "{0}は{2}枚のはずですが{1}枚あります（盤上{3}、持駒{4}）"};
inline constexpr Message<2> several_kings{king_count, "{} has more than one king: {}", "{}の玉が2枚以上あります: {}"};
inline constexpr Message<1> king_in_hand{king_count, "{} has a king in hand", "{}の持駒に玉があります"};
inline constexpr Message<2> pieces_missing{missing_piece,
                                           "the start position lacks more than the handicap {} takes away: {}",
                                           "開始局面には{}で落とす駒のほかにも足りない駒があります: {}"};
inline constexpr Pattern<2> so_many_pieces{"{1} × {0}", "{0}{1}枚"};
inline constexpr Message<2> checks_from_nowhere{
    impossible_position, "{}'s king starts in check from {}, and no one move can give these checks",
    "開始局面で{}の玉に{}の王手がかかっていますが、1手でこの王手はかけられません"};

// Shogi endings, numbers and times.
inline constexpr Message<0> move_after_ending{play_after_end, "this move follows the end of the game",
                                              "終局の後に指し手があります"};
inline constexpr Message<1> move_after_repetition{
    play_after_end, "play goes on, but move {} brought a position for the fourth time, which ends the game",
    "{}手目で同一局面が4回現れて千日手が成立していますが、指し手が続いています"};
inline constexpr Message<2> declares_wrongly{bad_declaration, "{} declares a win by entering king, but {}",
                                             "{}が入玉宣言をしていますが、{}"};
inline constexpr Words refused_all_the_same{
    "the record gives the win to the other side, although the position meets the 27-point rule",
    "27点法の条件を満たしているのに相手の勝ちと記録されています"};
inline constexpr Words king_outside_zone{"the king is not in the far three ranks", "玉が敵陣に入っていません"};
inline constexpr Words king_under_check{"the king is in check", "玉に王手がかかっています"};
inline constexpr Pattern<1> too_few_entered{"has {} of the 10 other pieces needed in the far three ranks",
                                            "敵陣の駒は玉を除いて{}枚で、10枚に足りません"};
inline constexpr Pattern<2> too_few_points{"has {} of the {} points needed", "点数は{}点で、{}点に足りません"};
inline constexpr Message<1> mate_without_check{result_mismatch, "the record ends in mate, but {} is not in check",
                                               "詰みで終局していますが、{}に王手がかかっていません"};
inline constexpr Message<2> mate_with_answer{result_mismatch, "the record ends in mate, but {} can answer {}",
                                             "詰みで終局していますが、{}には{}の受けがあります"};
inline constexpr Message<1> mated_side_wins{result_mismatch, "the record gives the win to {}, who is mated",
                                            "詰んでいる{}の勝ちになっています"};
inline constexpr Message<1> repetition_too_early{
    result_mismatch, "the record ends in repetition, but the last position has stood {} of the 4 times needed",
    "千日手で終局していますが、最終局面は{}回しか現れていません"};
inline constexpr Message<2> outcomes_differ{result_mismatch, "this says {}, but the ending before it means {}",
                                            "ここでは{}ですが、直前の終局は{}を表しています"};
inline constexpr Pattern<1> a_win_for{"a win for {}", "{}の勝ち"};
inline constexpr Words a_draw{"a draw", "引き分け"};
inline constexpr Message<2> counts_moves_wrongly{result_mismatch, "this counts {} moves, but the game has {}",
                                                 "{}手と書かれていますが、指し手は{}手です"};
inline constexpr Message<2> misnumbered{move_number, "this move is numbered {} where {} is due",
                                        "手数が{1}のはずですが{0}になっています"};
inline constexpr Message<3> total_is_off{clock_mismatch,
                                         "{}'s total time is given as {}, but the move times add up to {}",
                                         "{}の累計時間が{}ですが、消費時間の合計は{}です"};

// Go.
inline constexpr Message<3> point_occupied{occupied_point, "{} plays {}, which already holds a {} stone",
                                           "{}が{}に打っていますが、すでに{}石があります"};
inline constexpr Message<5> move_off_board{off_board, "{} plays '{}' (column {}, row {}), which is off the {} board",
                                           "{}の着手「{}」（{}列{}行）は{}の盤の外です"};
inline constexpr Message<4> setup_off_board{off_board,
                                            "the setup names '{}' (column {}, row {}), which is off the {} board",
                                            "配置の「{}」（{}列{}行）は{}の盤の外です"};
inline constexpr Message<3> retakes_ko{ko, "{} plays {} and at once retakes the ko that {} has just taken",
                                       "{}が{}に打ち、{}で取られたコウをすぐに取り返しています"};
inline constexpr Message<2> lone_suicide{suicide, "{} plays {}, where the stone has no liberty and captures nothing",
                                         "{}が打った{}は着手禁止点です"};
inline constexpr Message<3> chain_suicide{suicide,
                                          "{} plays {} and fills the last liberty of its own chain of {} stones",
                                          "{}が{}に打ち、自分の{}子の最後のダメを詰めています"};
inline constexpr Message<4> repeats_position{
    superko, "{} plays {} and brings back the position after move {}, which {} rules forbid",
    "{}が{}に打って{}手目の局面に戻しています。{}ルールでは禁止されています"};
inline constexpr Message<1> plays_twice{double_move, "{} plays twice in a row; a move or a pass may be lost",
                                        "{}が2手続けて打っています。着手かパスが抜けているかもしれません"};
inline constexpr Message<2> setup_without_liberty{no_liberties, "the setup leaves the {} chain at {} without a liberty",
                                                  "配置された{1}の{0}石にダメがありません"};
inline constexpr Message<2> handicap_is_off{
    handicap_mismatch, "the handicap is {}, but the number of black stones before white's first move is {}",
    "{}子局ですが、白の初手より前の黒石は{}個です"};
inline constexpr Message<4> score_is_off{score_mismatch,
                                         "the result is {}, but the marked territory gives {} by {} with komi {}",
                                         "結果は{0}ですが、印の付いた地をコミ{3}の{2}で数えると{1}です"};
inline constexpr Words territory_scoring{"territory scoring", "地とアゲハマの計算"};
inline constexpr Words area_scoring{"area scoring", "地と石の計算"};
inline constexpr Message<2> half_point_is_off{result_mismatch,
                                              "the result {} is half a point from any that komi {} can give",
                                              "結果は{}ですが、コミが{}なので半目の計算が合いません"};

inline constexpr Message<2> foul_on_record{recorded_foul, "{}; the record says that this foul ({}) ended the game",
                                           "{}。棋譜にはこの反則（{}）で終局したと記録されています"};
inline constexpr Message<1> same_game{duplicate_game, "this is the same game as {}", "{} と同じ対局です"};

// Hints. {0} is the move's number, {1} its line, {2} the other move, {3} what follows.
inline constexpr Pattern<4> if_replaced{"if move {0} (line {1}) is {2}, {3}", "{0}手目（{1}行目）が{2}なら、{3}"};
inline constexpr Pattern<4> if_inserted{"if {2} is missing before move {0} (line {1}), {3}",
                                        "{0}手目（{1}行目）の前に{2}が抜けているなら、{3}"};
inline constexpr Pattern<4> if_swapped{"if move {0} (line {1}) changes places with that side's next move, {2}, {3}",
                                       "{0}手目（{1}行目）を同じ側の次の手{2}と入れ替えると、{3}"};
inline constexpr Pattern<4> if_exchanged{"if move {0} (line {1}) changes places with the move after it, {2}, {3}",
                                         "{0}手目（{1}行目）を次の手{2}と入れ替えると、{3}"};
inline constexpr Pattern<4> if_removed{"if move {0} (line {1}), {2}, is there twice by mistake, {3}",
                                       "{0}手目（{1}行目）の{2}が重複なら、{3}"};
inline constexpr Pattern<1> rest_is_legal{"the remaining {} moves are legal", "残りの{}手はすべて合法です"};
inline constexpr Words last_is_legal{"the remaining move is legal", "残りの1手も合法です"};
inline constexpr Words all_is_legal{"the whole line is legal", "手順はすべて合法です"};

}  // namespace kifu::msg
