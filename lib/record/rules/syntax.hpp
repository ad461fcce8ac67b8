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
    .advice = {"Repair the text, or find a readable copy. If the format or the encoding was misjudged, give --from or "
               "--encoding.",
               "その箇所を直すか、読めるファイルを用意してください。形式や文字コードの判定が違うときは --from か "
               "--encoding で指定できます。"},
    .japanese = {"読めない記述", "読めない記述があるか、棋譜でないか、途中で切れています。",
                 "その対局は最初の問題の箇所で読むのをやめ、次の対局に進みます。壊れた対局の指し手は調べません。"},
};

}  // namespace kifu::rules

namespace kifu::msg {

inline constexpr Message<0> empty_file{rules::syntax, "the file is empty; save the game again, or delete the file",
                                       "ファイルが空です。棋譜を保存し直すか、ファイルを削除してください"};
inline constexpr Message<0> not_a_record{
    rules::syntax,
    "this is not a Go or shogi record in any format that can be read; save it as SGF, KIF or CSA, or leave it out with "
    "--exclude",
    "読み込める形式の囲碁・将棋の棋譜ではありません。SGF、KIF、CSAで保存するか、--exclude で除いてください"};
inline constexpr Message<1> not_this_format{
    rules::syntax, "there is no game here that can be read as {}; delete this text, or name its format with --from",
    "{}として読める対局がありません。この部分を削除するか、--from で形式を指定してください"};
inline constexpr Message<1> broken_container{rules::syntax,
                                             "the archive or compressed data cannot be read: {}; fetch the file again",
                                             "書庫または圧縮データを読めません: {}。ファイルを入手し直してください"};
inline constexpr Message<1> unreadable_line{
    rules::syntax,
    "the line '{}' is no move, header or comment; correct it, make it a comment (* in KIF, ' in CSA), or delete it",
    "行「{}」は指し手でもヘッダーでもコメントでもありません。直すか、コメント（KIFは *、CSAは "
    "'）にするか、削除してください"};
inline constexpr Message<2> unreadable_move{rules::syntax, "the move '{}' cannot be read; a move looks like {}",
                                            "手「{}」を読めません。書き方の例: {}"};
inline constexpr Message<2> unreadable_part{
    rules::syntax, "the {} '{}' cannot be read; look for a mistyped or missing character in it",
    "{}「{}」を読めません。誤字や脱字がないか確認してください"};
inline constexpr Message<1> cut_before{rules::syntax, "the game breaks off before {}; moves may be lost",
                                       "{}の前で棋譜が途切れています。手が失われているかもしれません"};
inline constexpr Message<1> unclosed_value{
    rules::syntax, "the value of {} is never closed by ']'; add that, or restore the lost end of the game",
    "{}の値が「]」で閉じられていません。「]」を加えるか、失われた続きを戻してください"};
inline constexpr Message<1> property_without_value{
    rules::syntax, "'{}' is not followed by a value in [ ]; add the value, as in B[pd], or delete the word",
    "「{}」の後に [ ] で囲んだ値がありません。B[pd] のように値を加えるか、この語を削除してください"};
inline constexpr Message<1> stray_text{
    rules::syntax, "'{}' is not a property, ';', '(' or ')'; delete it, or put it inside a comment C[ ]",
    "「{}」はプロパティでも「;」「(」「)」でもありません。削除するか、コメント C[ ] の中に入れてください"};
inline constexpr Message<0> node_after_variation{
    rules::syntax, "a node follows a closed variation; a '(' is missing here, or there is a ')' too many before",
    "閉じた変化の後にノードがあります。「(」が足りないか、前の「)」が余分です"};
inline constexpr Message<0> moves_outside_tree{
    rules::syntax, "there are moves outside the game tree; a '(' is missing or there is a ')' too many",
    "ゲーム木の外に着手があります。「(」が足りないか「)」が余分です"};
inline constexpr Message<1> other_record_outside{
    rules::syntax, "a {} record follows the game; a file may hold only one format, so move it to a file of its own",
    "対局の後に{}の棋譜があります。1つのファイルに入れられる形式は1つです"};
inline constexpr Message<0> several_moves_in_value{
    rules::syntax, "a move has more than one value; write each move on its own, as in ;B[pd];W[dp]",
    "1つの着手に値が複数あります。;B[pd];W[dp] のように1手ずつ書いてください"};
inline constexpr Message<0> size_changes{
    rules::syntax, "SZ changes the size of the board in the middle of the game; delete it, or start a new game here",
    "対局の途中でSZが盤の大きさを変えています。削除するか、ここから別の対局にしてください"};
inline constexpr Message<2> no_handicap_placement{
    rules::syntax, "the format has no placement for {} handicap stones on a {} board; correct the handicap or the size",
    "この形式には{1}の盤に{0}子を置く決まりがありません。置石の数か盤の大きさを直してください"};
inline constexpr Message<2> moves_missing{rules::syntax,
                                          "the header announces {} moves, but only {} follow; the file is probably cut",
                                          "ヘッダーでは{}手ですが{}手しかありません。ファイルが途切れているようです"};
inline constexpr Message<1> ngf_header_length{
    rules::syntax,
    "the header has {} lines where NGF has 12, so their meaning is not known; look for a lost or added line",
    "NGFのヘッダーは12行ですが{}行あるため、各行の意味が分かりません。行の過不足を確認してください"};
inline constexpr Message<0> enciphered{
    rules::syntax, "the moves are enciphered; save the game from its program as plain UGF or SGF",
    "着手が暗号化されています。元のソフトから暗号化なしのUGFかSGFで保存してください"};
inline constexpr Message<0> same_square_first{
    rules::syntax, "同 means the square of the move before, but there is none; write the square, as in ７六",
    "「同」は直前の手の升を指しますが、直前の手がありません。「７六」のように升を書いてください"};
inline constexpr Message<1> variation_without_parent{
    rules::syntax,
    "the variation at move {} branches from a move that the line before it does not have; correct its number",
    "{}手目の変化の分岐元が、直前の手順にありません。変化の手数を直してください"};
inline constexpr Message<1> unknown_handicap{
    rules::syntax, "the handicap '{}' is not known; write a usual name such as 平手 or 角落ち, or add a diagram",
    "手合割「{}」が不明です。「平手」「角落ち」などの名前にするか、局面図を加えてください"};
inline constexpr Message<1> diagram_rows{rules::syntax, "the board has {} of its 9 ranks; restore the lost ones",
                                         "盤面が9段のうち{}段しかありません。足りない段を戻してください"};
inline constexpr Message<0> second_diagram{
    rules::syntax,
    "a start position follows another one, or the moves; delete it, or give the second game a file of its own",
    "別の開始局面か指し手の後に開始局面があります。削除するか、2局目を別のファイルにしてください"};
inline constexpr Message<1> second_player{
    rules::syntax, "a second {} is named; delete this line, or give the second game a file of its own",
    "2人目の{}があります。この行を削除するか、2局目を別のファイルにしてください"};
inline constexpr Message<2> not_there_to_remove{
    rules::syntax, "PI removes {} from {}, but the even start has no such piece there; correct the square or the piece",
    "PIが{1}の{0}を除いていますが、平手の初期配置にその駒はありません。升か駒を直してください"};
inline constexpr Message<1> square_filled_twice{rules::syntax, "a second piece is put on {}; delete one of the two",
                                                "{}に2枚目の駒が置かれています。どちらかを削除してください"};
inline constexpr Message<1> bad_json{rules::syntax, "this is not valid JSON: {}", "JSONとして正しくありません: {}"};
inline constexpr Message<2> bad_member{rules::syntax, "'{}' must be {}", "「{}」は{}でなければなりません"};
inline constexpr Message<1> text_after_ending{rules::syntax,
                                              "'{}' follows the end of the game; delete it, or move it before the end",
                                              "終局の後に「{}」があります。削除するか、終局より前に移してください"};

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
