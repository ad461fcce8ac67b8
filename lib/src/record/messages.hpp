#pragma once

#include "record/findings.hpp"
#include "record/terms.hpp"

/// The text of every finding about reading. Those about play are in lint/messages.hpp.
namespace kifu::msg {

using enum RuleId;

// Files and limits.
inline constexpr Message<0> empty_file{syntax, "the file is empty", "ファイルが空です"};
inline constexpr Message<0> not_a_record{syntax, "this is not a Go or shogi record in any format that can be read",
                                         "読み込める形式の囲碁・将棋の棋譜ではありません"};
inline constexpr Message<1> not_this_format{syntax, "there is no game here that can be read as {}",
                                            "{}として読める対局がありません"};
inline constexpr Message<1> broken_container{syntax, "the archive or compressed data cannot be read: {}",
                                             "書庫または圧縮データを読めません: {}"};
inline constexpr Message<1> game_too_large{
    limit, "no game ends within {} MiB, the limit for one game; the rest of this file is not read",
    "1局の上限である{} MiB以内に対局が終わりません。このファイルの残りは読みません"};
inline constexpr Message<2> too_many{limit, "the game has more than {} {}, which is the limit",
                                     "1局の{1}が上限の{0}個を超えています"};
inline constexpr Message<1> nested_too_deeply{limit, "the nesting is deeper than {} levels, which is the limit",
                                              "入れ子が上限の{}段を超えています"};
inline constexpr Message<1> containers_too_deep{
    limit, "archives and compression are nested more than {} deep, which is the limit",
    "書庫と圧縮の入れ子が上限の{}段を超えています"};
inline constexpr Message<1> too_many_findings{limit,
                                              "one rule has more than {} findings in this game; the rest are not shown",
                                              "1局で同じルールの指摘が{}件を超えたため、残りは表示しません"};
inline constexpr Message<0> out_of_memory{limit, "there is not enough memory for this game",
                                          "この対局を読むにはメモリが足りません"};

// Text.
inline constexpr Message<2> wrong_charset{encoding, "the record declares {}, but its text is {}",
                                          "{}と宣言されていますが、実際の文字コードは{}です"};
inline constexpr Message<2> unknown_charset{encoding,
                                            "the record declares {}, which cannot be decoded; its text was read as {}",
                                            "宣言された{}には対応していないため、{}として読みました"};
inline constexpr Message<2> close_guess{encoding,
                                        "the text was read as {}, but {} fits almost as well; --encoding settles it",
                                        "{}として読みましたが、{}の可能性もあります。--encoding で指定できます"};
inline constexpr Message<1> reads_badly{
    encoding, "the text was read as {}, but it looks garbled; give its true charset with --encoding",
    "{}として読みましたが、文字化けしているようです。--encoding で文字コードを指定してください"};
inline constexpr Message<1> undecodable_bytes{damaged_text, "some bytes are not valid {} and are shown as U+FFFD",
                                              "{}として正しくないバイトがあり、U+FFFDで表示します"};
inline constexpr Message<0> padded_file{nonstandard, "NUL bytes or a DOS end-of-file mark follow the record",
                                        "棋譜の後にNULかDOSの終端記号があります"};
inline constexpr Message<2> undeclared_charset{nonstandard,
                                               "the text is {}, but with no declaration the format means {}",
                                               "文字コードは{}ですが、この形式は宣言がなければ{}です"};

// Headers.
inline constexpr Message<1> unreadable_date{bad_header, "the date '{}' cannot be understood",
                                            "日付「{}」を解釈できません"};
inline constexpr Message<1> impossible_date{bad_header, "the date '{}' is not in the calendar",
                                            "日付「{}」は暦にありません"};
inline constexpr Message<1> ambiguous_date{
    bad_header, "the date '{}' can be read in more than one way; write it with a four-digit year first",
    "日付「{}」は複数の読み方ができます。4桁の年を先に書いてください"};
inline constexpr Message<1> unreadable_result{bad_header, "the result '{}' cannot be understood",
                                              "結果「{}」を解釈できません"};
inline constexpr Message<1> unreadable_komi{bad_header, "the komi '{}' cannot be understood",
                                            "コミ「{}」を解釈できません"};
inline constexpr Message<1> impossible_komi{bad_header, "the komi '{}' is more than the whole board",
                                            "コミ「{}」は盤全体より大きい値です"};
inline constexpr Message<1> unreadable_size{
    bad_header, "the board size '{}' is not one from 1x1 to 52x52, so the moves are not checked",
    "盤の大きさ「{}」が1x1から52x52の範囲にないため、着手は検査しません"};
inline constexpr Message<1> other_sgf_game{unsupported_game, "GM[{}] is a game other than Go, so it is skipped",
                                           "GM[{}]は囲碁ではないため読み飛ばします"};
inline constexpr Message<1> shogi_variant{unsupported_game, "{} is a variant of shogi, so the game is skipped",
                                          "{}は変則将棋のため読み飛ばします"};
inline constexpr Message<0> other_shogi_board{unsupported_game,
                                              "the board is not 9x9, so the game is skipped as a variant of shogi",
                                              "盤が9x9ではないため、変則将棋として読み飛ばします"};

// Any reader.
inline constexpr Message<1> unreadable_line{syntax, "the line '{}' cannot be read", "行「{}」を読めません"};
inline constexpr Message<2> unreadable_move{syntax, "the move '{}' cannot be read; a move looks like {}",
                                            "手「{}」を読めません。書き方の例: {}"};
inline constexpr Message<2> unreadable_part{syntax, "the {} '{}' cannot be read", "{}「{}」を読めません"};
inline constexpr Message<1> cut_before{syntax, "the game breaks off before {}; moves may be lost",
                                       "{}の前で棋譜が途切れています。手が失われているかもしれません"};
inline constexpr Message<2> unknown_word{nonstandard, "'{}' is not an ending that {} defines",
                                         "「{}」は{}が定める終局ではありません"};
inline constexpr Message<2> skipped_line{nonstandard, "a line that is not part of {} is passed over: '{}'",
                                         "{}にない行を読み飛ばします: 「{}」"};
inline constexpr Message<2> dialect_value{nonstandard, "the {} '{}' is not written in the standard form",
                                          "{}「{}」は標準の書き方ではありません"};

// SGF.
inline constexpr Message<1> unclosed_value{syntax, "the value of {} is never closed by ']'; the game breaks off here",
                                           "{}の値が「]」で閉じられないまま棋譜が途切れています"};
inline constexpr Message<1> property_without_value{syntax, "'{}' is not followed by a value in [ ]",
                                                   "「{}」の後に [ ] で囲んだ値がありません"};
inline constexpr Message<1> stray_text{syntax, "'{}' is not a property, ';', '(' or ')'",
                                       "「{}」はプロパティでも「;」「(」「)」でもありません"};
inline constexpr Message<0> node_after_variation{
    syntax, "a node follows a closed variation; a '(' is missing here, or there is a ')' too many before",
    "閉じた変化の後にノードがあります。「(」が足りないか、前の「)」が余分です"};
inline constexpr Message<0> moves_outside_tree{
    syntax, "there are moves outside the game tree; a '(' is missing or there is a ')' too many",
    "ゲーム木の外に着手があります。「(」が足りないか「)」が余分です"};
inline constexpr Message<1> other_record_outside{
    syntax, "a {} record follows the game tree; a file may hold only one format",
    "ゲーム木の後に{}の棋譜があります。1つのファイルに入れられる形式は1つです"};
inline constexpr Message<0> several_moves_in_value{syntax, "a move has more than one value",
                                                   "1つの着手に値が複数あります"};
inline constexpr Message<0> size_changes{syntax, "SZ changes the size of the board in the middle of the game",
                                         "対局の途中でSZが盤の大きさを変えています"};
inline constexpr Message<0> text_around_tree{nonstandard, "there is text outside the game tree",
                                             "ゲーム木の外に文章があります"};
inline constexpr Message<0> missing_semicolon{nonstandard, "a node does not start with ';'",
                                              "「;」で始まらないノードがあります"};
inline constexpr Message<0> empty_variation{nonstandard, "a pair of parentheses holds no node of its own",
                                            "ノードのない括弧があります"};
inline constexpr Message<0> unescaped_bracket{nonstandard,
                                              "a ']' or '\\' inside a value is not escaped as it should be",
                                              "値の中の「]」か「\\」がエスケープされていません"};
inline constexpr Message<0> two_moves_in_node{nonstandard,
                                              "one node holds two moves; they are played in the order written",
                                              "1つのノードに着手が2つあります。書かれた順に打ちます"};
inline constexpr Message<0> odd_move_value{nonstandard, "a move has blanks in its value, or spells out a pass",
                                           "着手の値に空白があるか、パスが単語で書かれています"};
inline constexpr Message<0> lower_case_name{nonstandard, "property names have lower-case letters, which FF[4] forbids",
                                            "プロパティ名に小文字がありますが、FF[4]では使えません"};
inline constexpr Message<0> implied_handicap{
    nonstandard, "the handicap stones are not in the record; they are placed as the Fox server does",
    "置石が記録されていないため、野狐サーバーと同じ位置に置きます"};
inline constexpr Message<2> relay_property{nonstandard, "{} is used for the {}, as live relays do",
                                           "中継の棋譜のように{}が{}に使われています"};
inline constexpr Message<2> wrong_value_type{nonstandard, "{} must hold {}", "{}の値は{}でなければなりません"};
inline constexpr Message<1> repeated_property{nonstandard, "{} occurs twice in one node",
                                              "1つのノードに{}が2回あります"};
inline constexpr Message<1> several_values{nonstandard, "{} may have only one value", "{}の値は1つだけです"};
inline constexpr Message<1> root_property_elsewhere{nonstandard, "{} belongs in the root node",
                                                    "{}はルートノードに書くものです"};
inline constexpr Message<1> needs_move{nonstandard, "{} belongs in a node with a move",
                                       "{}は着手のあるノードに書くものです"};
inline constexpr Message<0> setup_beside_move{nonstandard,
                                              "one node holds both setup and a move; the setup is applied first",
                                              "1つのノードに配置と着手があります。配置を先に適用します"};
inline constexpr Message<2> exclusive_properties{nonstandard, "{} and {} may not share a node",
                                                 "{}と{}は同じノードに書けません"};
inline constexpr Message<0> scattered_game_info{nonstandard, "game information stands in two nodes of one line of play",
                                                "1つの手順の2つのノードに対局情報があります"};
inline constexpr Message<1> point_twice{nonstandard, "{} names a point that its node has already used",
                                        "{}の点は同じノードですでに使われています"};
inline constexpr Message<1> mark_off_board{nonstandard, "{} names a point off the board", "{}の点が盤の外です"};

// GIB, NGF and UGF.
inline constexpr Message<2> no_handicap_placement{syntax,
                                                  "the format has no placement for {} handicap stones on a {} board",
                                                  "この形式には{1}の盤に{0}子を置く決まりがありません"};
inline constexpr Message<2> moves_missing{syntax,
                                          "the header announces {} moves, but only {} follow; the file is probably cut",
                                          "ヘッダーでは{}手ですが{}手しかありません。ファイルが途切れているようです"};
inline constexpr Message<1> ngf_header_length{syntax,
                                              "the header has {} lines where NGF has 12, so their meaning is not known",
                                              "NGFのヘッダーは12行ですが{}行あるため、各行の意味が分かりません"};
inline constexpr Message<0> enciphered{
    syntax, "the moves are enciphered; save the game from its program as plain UGF or SGF",
    "着手が暗号化されています。元のソフトから暗号化なしのUGFかSGFで保存してください"};

// KIF, KI2 and BOD.
inline constexpr Message<0> same_square_first{syntax, "同 means the square of the move before, but there is none",
                                              "「同」は直前の手の升を指しますが、直前の手がありません"};
inline constexpr Message<1> variation_without_parent{
    syntax, "the variation at move {} branches from a move that the line before it does not have",
    "{}手目の変化の分岐元が、直前の手順にありません"};
inline constexpr Message<1> unknown_handicap{
    syntax, "the handicap '{}' is not known, and there is no diagram to give the start position",
    "手合割「{}」が不明で、開始局面の図もありません"};
inline constexpr Message<1> diagram_rows{syntax, "the board has {} of its 9 ranks",
                                         "盤面が9段のうち{}段しかありません"};
inline constexpr Message<0> second_diagram{syntax, "a start position follows another one, or the moves",
                                           "別の開始局面か指し手の後に開始局面があります"};
inline constexpr Message<1> second_player{syntax, "a second {} is named, but no second game can be told apart here",
                                          "2人目の{}がありますが、2局目との境目が分かりません"};
inline constexpr Message<0> ascii_colon{nonstandard, "a header has ':' for '：'", "ヘッダーの「：」が半角です"};
inline constexpr Message<0> two_headers_in_line{nonstandard, "both players are on one line",
                                                "両対局者が1行に書かれています"};
inline constexpr Message<0> odd_square{nonstandard, "a square is not written as a full-width digit and a kanji",
                                       "升が全角数字と漢数字で書かれていません"};
inline constexpr Message<0> odd_modifier{nonstandard,
                                         "a KIF move has a modifier such as 不成 or 右, or a drop has an origin",
                                         "KIFの指し手に「不成」「右」などがあるか、駒打ちに移動元があります"};
inline constexpr Message<0> odd_ki2_word{nonstandard, "a move uses a printed form such as ７六同歩, 生 or 行",
                                         "「７六同歩」「生」「行」などの印刷用の表記があります"};
inline constexpr Message<0> no_origin{nonstandard, "a numbered move has neither an origin nor 打",
                                      "手数付きの指し手に移動元も「打」もありません"};
inline constexpr Message<0> no_number_or_mark{nonstandard, "a move has neither a number nor ▲ or △",
                                              "指し手に手数も▲△もありません"};
inline constexpr Message<0> odd_time{nonstandard, "a time is incomplete or written twice",
                                     "消費時間が不完全か、2回書かれています"};
inline constexpr Message<0> row_without_rank{nonstandard, "a row of the diagram lacks its rank",
                                             "盤面の行に段の数字がありません"};
inline constexpr Message<0> ending_in_comment{nonstandard, "the ending is given only in a comment",
                                              "終局がコメントにしか書かれていません"};
inline constexpr Message<0> turn_from_first_move{nonstandard,
                                                 "the side to move is not stated; it is taken from the first move",
                                                 "手番が書かれていないため、初手から判断します"};

// CSA.
inline constexpr Message<2> not_there_to_remove{syntax,
                                                "PI removes {} from {}, but the even start has no such piece there",
                                                "PIが{1}の{0}を除いていますが、平手の初期配置にその駒はありません"};
inline constexpr Message<1> square_filled_twice{syntax, "a second piece is put on {}", "{}に2枚目の駒が置かれています"};
inline constexpr Message<0> no_position{nonstandard, "there is no start position; the even start is assumed",
                                        "開始局面がないため、平手とみなします"};
inline constexpr Message<0> odd_row{nonstandard, "a row of the board is not 9 cells of 3 characters",
                                    "盤面の行が3文字ずつ9升になっていません"};
inline constexpr Message<0> late_header{nonstandard, "a name or '$' line is out of its place",
                                        "対局者名か「$」の行の位置が正しくありません"};
inline constexpr Message<0> colon_before_name{nonstandard, "a name starts with the ':' of the server protocol",
                                              "対局者名がサーバーの通信で使う「:」で始まっています"};
inline constexpr Message<0> comment_without_quote{nonstandard, "a comment does not start with an apostrophe",
                                                  "コメントが「'」で始まっていません"};

// JKF and USI.
inline constexpr Message<1> bad_json{syntax, "this is not valid JSON: {}", "JSONとして正しくありません: {}"};
inline constexpr Message<2> bad_member{syntax, "'{}' must be {}", "「{}」は{}でなければなりません"};
inline constexpr Message<0> boolean_color{nonstandard, "'color' is true or false, as in drafts of JKF",
                                          "JKFの草案のように「color」が真偽値です"};
inline constexpr Message<0> move_in_first_entry{
    nonstandard, "the first entry of 'moves' holds a move; it should stand for the start position",
    "「moves」の最初の要素は開始局面を表すものですが、指し手があります"};
inline constexpr Message<1> text_after_ending{syntax, "'{}' follows the end of the game", "終局の後に「{}」があります"};

}  // namespace kifu::msg
