#pragma once

#include "record/findings.hpp"

namespace kifu::rules {

inline constexpr Rule syntax{
    .id = "syntax",
    .severity = Severity::error,
    .games = Games::both,
    .summary = "Text cannot be read, the file is no record, or it is cut short.",
    .explanation =
        "Reading stops at the first such place in a game and goes on with the next game. The moves of the "
        "broken game are not judged.",
    .example = "(;SZ[19];B[pd];W[d",
    .advice =
        "Repair the text, or fetch the file again. If the format or the encoding was misjudged, give --from or "
        "--encoding.",
};

}  // namespace kifu::rules

namespace kifu::msg {

inline constexpr Message<0> empty_file{rules::syntax, "the file is empty", "ファイルが空です"};
inline constexpr Message<0> not_a_record{rules::syntax,
                                         "this is not a Go or shogi record in any format that can be read",
                                         "読み込める形式の囲碁・将棋の棋譜ではありません"};
inline constexpr Message<1> not_this_format{rules::syntax, "there is no game here that can be read as {}",
                                            "{}として読める対局がありません"};
inline constexpr Message<1> broken_container{rules::syntax, "the archive or compressed data cannot be read: {}",
                                             "書庫または圧縮データを読めません: {}"};
inline constexpr Message<1> unreadable_line{rules::syntax, "the line '{}' cannot be read", "行「{}」を読めません"};
inline constexpr Message<2> unreadable_move{rules::syntax, "the move '{}' cannot be read; a move looks like {}",
                                            "手「{}」を読めません。書き方の例: {}"};
inline constexpr Message<2> unreadable_part{rules::syntax, "the {} '{}' cannot be read", "{}「{}」を読めません"};
inline constexpr Message<1> cut_before{rules::syntax, "the game breaks off before {}; moves may be lost",
                                       "{}の前で棋譜が途切れています。手が失われているかもしれません"};
inline constexpr Message<1> unclosed_value{rules::syntax,
                                           "the value of {} is never closed by ']'; the game breaks off here",
                                           "{}の値が「]」で閉じられないまま棋譜が途切れています"};
inline constexpr Message<1> property_without_value{rules::syntax, "'{}' is not followed by a value in [ ]",
                                                   "「{}」の後に [ ] で囲んだ値がありません"};
inline constexpr Message<1> stray_text{rules::syntax, "'{}' is not a property, ';', '(' or ')'",
                                       "「{}」はプロパティでも「;」「(」「)」でもありません"};
inline constexpr Message<0> node_after_variation{
    rules::syntax, "a node follows a closed variation; a '(' is missing here, or there is a ')' too many before",
    "閉じた変化の後にノードがあります。「(」が足りないか、前の「)」が余分です"};
inline constexpr Message<0> moves_outside_tree{
    rules::syntax, "there are moves outside the game tree; a '(' is missing or there is a ')' too many",
    "ゲーム木の外に着手があります。「(」が足りないか「)」が余分です"};
inline constexpr Message<1> other_record_outside{
    rules::syntax, "a {} record follows the game; a file may hold only one format, so move it to a file of its own",
    "対局の後に{}の棋譜があります。1つのファイルに入れられる形式は1つです"};
inline constexpr Message<0> several_moves_in_value{rules::syntax, "a move has more than one value",
                                                   "1つの着手に値が複数あります"};
inline constexpr Message<0> size_changes{rules::syntax, "SZ changes the size of the board in the middle of the game",
                                         "対局の途中でSZが盤の大きさを変えています"};
inline constexpr Message<2> no_handicap_placement{rules::syntax,
                                                  "the format has no placement for {} handicap stones on a {} board",
                                                  "この形式には{1}の盤に{0}子を置く決まりがありません"};
inline constexpr Message<2> moves_missing{rules::syntax,
                                          "the header announces {} moves, but only {} follow; the file is probably cut",
                                          "ヘッダーでは{}手ですが{}手しかありません。ファイルが途切れているようです"};
inline constexpr Message<1> ngf_header_length{rules::syntax,
                                              "the header has {} lines where NGF has 12, so their meaning is not known",
                                              "NGFのヘッダーは12行ですが{}行あるため、各行の意味が分かりません"};
inline constexpr Message<0> enciphered{
    rules::syntax, "the moves are enciphered; save the game from its program as plain UGF or SGF",
    "着手が暗号化されています。元のソフトから暗号化なしのUGFかSGFで保存してください"};
inline constexpr Message<0> same_square_first{rules::syntax,
                                              "同 means the square of the move before, but there is none",
                                              "「同」は直前の手の升を指しますが、直前の手がありません"};
inline constexpr Message<1> variation_without_parent{
    rules::syntax, "the variation at move {} branches from a move that the line before it does not have",
    "{}手目の変化の分岐元が、直前の手順にありません"};
inline constexpr Message<1> unknown_handicap{
    rules::syntax, "the handicap '{}' is not known, and there is no diagram to give the start position",
    "手合割「{}」が不明で、開始局面の図もありません"};
inline constexpr Message<1> diagram_rows{rules::syntax, "the board has {} of its 9 ranks",
                                         "盤面が9段のうち{}段しかありません"};
inline constexpr Message<0> second_diagram{rules::syntax, "a start position follows another one, or the moves",
                                           "別の開始局面か指し手の後に開始局面があります"};
inline constexpr Message<1> second_player{rules::syntax,
                                          "a second {} is named, but no second game can be told apart here",
                                          "2人目の{}がありますが、2局目との境目が分かりません"};
inline constexpr Message<2> not_there_to_remove{rules::syntax,
                                                "PI removes {} from {}, but the even start has no such piece there",
                                                "PIが{1}の{0}を除いていますが、平手の初期配置にその駒はありません"};
inline constexpr Message<1> square_filled_twice{rules::syntax, "a second piece is put on {}",
                                                "{}に2枚目の駒が置かれています"};
inline constexpr Message<1> bad_json{rules::syntax, "this is not valid JSON: {}", "JSONとして正しくありません: {}"};
inline constexpr Message<2> bad_member{rules::syntax, "'{}' must be {}", "「{}」は{}でなければなりません"};
inline constexpr Message<1> text_after_ending{rules::syntax, "'{}' follows the end of the game",
                                              "終局の後に「{}」があります"};

inline constexpr Message<0> spare_parenthesis{
    rules::syntax,
    "this ')' closes nothing, and the moves before it have no headers; they are probably a variation of the game "
    "before, so delete the ')' that ends that game too early",
    "この「)」に対応する「("
    "」がなく、その前の着手には対局情報がありません。前の対局の変化のようです。その対局を早く閉じている「)"
    "」を削除してください"};
inline constexpr Message<1> labelled_moves{
    rules::syntax,
    "moves follow the label '{}'; delete the label if they were played, or start the line with * if they are a comment",
    "「{}」の後に指し手があります。実際の指し手なら見出しを削除し、コメントなら行頭に * を付けてください"};
inline constexpr Message<0> joined_lines{rules::syntax, "two moves are on one line; put a line break between them",
                                         "1行に着手が2つあります。間に改行を入れてください"};
inline constexpr Message<1> joined_to_line{rules::syntax,
                                           "'{}' does not belong on this line; put a line break before it",
                                           "「{}」はこの行に属しません。前に改行を入れてください"};
inline constexpr Message<1> misplaced_move{
    rules::syntax, "the move '{}' stands outside the list of moves; put it back there, or delete it",
    "着手「{}」が着手の一覧の外にあります。一覧に戻すか削除してください"};

}  // namespace kifu::msg
