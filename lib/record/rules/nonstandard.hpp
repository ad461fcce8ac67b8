#pragma once

#include "record/findings.hpp"

namespace kifu::rules {

inline constexpr Rule nonstandard{
    .id = "nonstandard",
    .severity = Severity::warning,
    .games = Games::both,
    .summary = "The text was understood, but the format's definition forbids it.",
    .explanation =
        "Turn this on to check that files will open in stricter programs. Each kind of departure is "
        "reported once a game, where it first occurs.",
    .example = "(;TM[3h]RE[Jigo])",
    .advice =
        {"Write it as the format defines it. --fix does so for a date, result, komi or time limit that says nothing "
         "more.",
         "形式の定めどおりに書いてください。単純な日付、結果、コミ、持ち時間は --fix で直せます。"},
    .japanese = {"仕様外の書き方", "読めましたが、形式の仕様では認められていない書き方です。",
                 "厳密なプログラムでも開けるかを確かめるときに有効にしてください。同じ種類のものは、1局につき最初の箇所"
                 "だけ報告します。"},
    .on_by_default = false,
};

}  // namespace kifu::rules

namespace kifu::msg {

inline constexpr Message<0> padded_file{rules::nonstandard, "NUL bytes or a DOS end-of-file mark follow the record",
                                        "棋譜の後にNULかDOSの終端記号があります"};
inline constexpr Message<2> undeclared_charset{rules::nonstandard,
                                               "the text is {}, but with no declaration the format means {}",
                                               "文字コードは{}ですが、この形式は宣言がなければ{}です"};
inline constexpr Message<2> unknown_word{rules::nonstandard, "'{}' is not an ending that {} defines",
                                         "「{}」は{}が定める終局ではありません"};
inline constexpr Message<2> skipped_line{rules::nonstandard, "a line that is not part of {} is passed over: '{}'",
                                         "{}にない行を読み飛ばします: 「{}」"};
inline constexpr Message<2> dialect_value{rules::nonstandard, "the {} '{}' is not written in the standard form",
                                          "{}「{}」は標準の書き方ではありません"};
inline constexpr Message<0> text_around_tree{rules::nonstandard, "there is text outside the game tree",
                                             "ゲーム木の外に文章があります"};
inline constexpr Message<0> missing_semicolon{rules::nonstandard, "a node does not start with ';'",
                                              "「;」で始まらないノードがあります"};
inline constexpr Message<0> empty_variation{rules::nonstandard, "a pair of parentheses holds no node of its own",
                                            "ノードのない括弧があります"};
inline constexpr Message<0> unescaped_bracket{rules::nonstandard,
                                              "a ']' or '\\' inside a value is not escaped as it should be",
                                              "値の中の「]」か「\\」がエスケープされていません"};
inline constexpr Message<0> two_moves_in_node{rules::nonstandard,
                                              "one node holds two moves; they are played in the order written",
                                              "1つのノードに着手が2つあります。書かれた順に打ちます"};
inline constexpr Message<0> odd_move_value{rules::nonstandard, "a move has blanks in its value, or spells out a pass",
                                           "着手の値に空白があるか、パスが単語で書かれています"};
inline constexpr Message<0> lower_case_name{rules::nonstandard,
                                            "property names have lower-case letters, which FF[4] forbids",
                                            "プロパティ名に小文字がありますが、FF[4]では使えません"};
inline constexpr Message<0> implied_handicap{
    rules::nonstandard, "the handicap stones are not in the record; they are placed as the Fox server does",
    "置石が記録されていないため、野狐サーバーと同じ位置に置きます"};
inline constexpr Message<2> relay_property{rules::nonstandard, "{} is used for the {}, as live relays do",
                                           "中継の棋譜のように{}が{}に使われています"};
inline constexpr Message<2> wrong_value_type{rules::nonstandard, "{} must hold {}", "{}の値は{}でなければなりません"};
inline constexpr Message<1> repeated_property{rules::nonstandard, "{} occurs twice in one node",
                                              "1つのノードに{}が2回あります"};
inline constexpr Message<1> several_values{rules::nonstandard, "{} may have only one value", "{}の値は1つだけです"};
inline constexpr Message<1> root_property_elsewhere{rules::nonstandard, "{} belongs in the root node",
                                                    "{}はルートノードに書くものです"};
inline constexpr Message<1> needs_move{rules::nonstandard, "{} belongs in a node with a move",
                                       "{}は着手のあるノードに書くものです"};
inline constexpr Message<0> setup_beside_move{rules::nonstandard,
                                              "one node holds both setup and a move; the setup is applied first",
                                              "1つのノードに配置と着手があります。配置を先に適用します"};
inline constexpr Message<2> exclusive_properties{rules::nonstandard, "{} and {} may not share a node",
                                                 "{}と{}は同じノードに書けません"};
inline constexpr Message<0> scattered_game_info{rules::nonstandard,
                                                "game information stands in two nodes of one line of play",
                                                "1つの手順の2つのノードに対局情報があります"};
inline constexpr Message<1> point_twice{rules::nonstandard, "{} names a point that its node has already used",
                                        "{}の点は同じノードですでに使われています"};
inline constexpr Message<1> mark_off_board{rules::nonstandard, "{} names a point off the board", "{}の点が盤の外です"};
inline constexpr Message<0> ascii_colon{rules::nonstandard, "a header has ':' for '：'", "ヘッダーの「：」が半角です"};
inline constexpr Message<0> two_headers_in_line{rules::nonstandard, "both players are on one line",
                                                "両対局者が1行に書かれています"};
inline constexpr Message<0> odd_square{rules::nonstandard, "a square is not written as a full-width digit and a kanji",
                                       "升が全角数字と漢数字で書かれていません"};
inline constexpr Message<0> odd_modifier{rules::nonstandard,
                                         "a KIF move has a modifier such as 不成 or 右, or a drop has an origin",
                                         "KIFの指し手に「不成」「右」などがあるか、駒打ちに移動元があります"};
inline constexpr Message<0> odd_ki2_word{rules::nonstandard, "a move uses a printed form such as ７六同歩, 生 or 行",
                                         "「７六同歩」「生」「行」などの印刷用の表記があります"};
inline constexpr Message<0> no_origin{rules::nonstandard, "a numbered move has neither an origin nor 打",
                                      "手数付きの指し手に移動元も「打」もありません"};
inline constexpr Message<0> no_number_or_mark{rules::nonstandard, "a move has neither a number nor ▲ or △",
                                              "指し手に手数も▲△もありません"};
inline constexpr Message<0> odd_time{rules::nonstandard, "a time is incomplete or written twice",
                                     "消費時間が不完全か、2回書かれています"};
inline constexpr Message<0> row_without_rank{rules::nonstandard, "a row of the diagram lacks its rank",
                                             "盤面の行に段の数字がありません"};
inline constexpr Message<0> ending_in_comment{rules::nonstandard, "the ending is given only in a comment",
                                              "終局がコメントにしか書かれていません"};
inline constexpr Message<0> turn_from_first_move{rules::nonstandard,
                                                 "the side to move is not stated; it is taken from the first move",
                                                 "手番が書かれていないため、初手から判断します"};
inline constexpr Message<0> no_position{rules::nonstandard, "there is no start position; the even start is assumed",
                                        "開始局面がないため、平手とみなします"};
inline constexpr Message<0> odd_row{rules::nonstandard, "a row of the board is not 9 cells of 3 characters",
                                    "盤面の行が3文字ずつ9升になっていません"};
inline constexpr Message<0> late_header{rules::nonstandard, "a name or '$' line is out of its place",
                                        "対局者名か「$」の行の位置が正しくありません"};
inline constexpr Message<0> colon_before_name{rules::nonstandard, "a name starts with the ':' of the server protocol",
                                              "対局者名がサーバーの通信で使う「:」で始まっています"};
inline constexpr Message<0> comment_without_quote{rules::nonstandard, "a comment does not start with an apostrophe",
                                                  "コメントが「'」で始まっていません"};
inline constexpr Message<0> boolean_color{rules::nonstandard, "'color' is true or false, as in drafts of JKF",
                                          "JKFの草案のように「color」が真偽値です"};
inline constexpr Message<0> move_in_first_entry{
    rules::nonstandard, "the first entry of 'moves' holds a move; it should stand for the start position",
    "「moves」の最初の要素は開始局面を表すものですが、指し手があります"};

inline constexpr Message<0> escaped_line_break{rules::nonstandard, "a line break is written as \\n, as in JSON",
                                               "改行がJSONのように \\n と書かれています"};
inline constexpr Message<0> missing_opening{rules::nonstandard, "the game does not start with '('",
                                            "棋譜が「(」で始まっていません"};
inline constexpr Message<0> pasted_position{rules::nonstandard,
                                            "the position is written as in a web address or an engine's log",
                                            "局面がURLかエンジンのログの形で書かれています"};
inline constexpr Message<0> variation_out_of_order{
    rules::nonstandard, "a variation does not leave the line before it, but the line that + marks",
    "変化が直前の手順ではなく、+ の付いた手順から分岐しています"};

}  // namespace kifu::msg
