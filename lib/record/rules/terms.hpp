#pragma once

#include "base/language.hpp"

/// What the messages about reading put into their placeholders.
namespace kifu::term {

inline constexpr Words point{"point", "点"};
inline constexpr Words setup_stones{"setup stones", "配置の石"};
inline constexpr Words komi{"komi", "コミ"};
inline constexpr Words result{"result", "結果"};
inline constexpr Words date{"date", "日付"};
inline constexpr Words event{"event", "棋戦名"};
inline constexpr Words handicap{"handicap", "手合割"};
inline constexpr Words hand{"hand", "持駒"};
inline constexpr Words hands{"hands", "持駒"};
inline constexpr Words time{"time", "時間"};
inline constexpr Words text_after_move{"text after the move", "指し手の後の文字"};
inline constexpr Words owner_of_hand{"owner of the hand", "持駒の持ち主"};
inline constexpr Words side_to_move{"side to move", "手番"};
inline constexpr Words header{"header", "ヘッダー"};
inline constexpr Words values{"values", "値"};
inline constexpr Words board{"board", "盤面"};
inline constexpr Words piece{"piece", "駒"};
inline constexpr Words ending{"ending", "終局"};
inline constexpr Words nodes{"nodes", "ノード"};
inline constexpr Words properties{"properties and comments", "プロパティとコメント"};
inline constexpr Words utf8_by_mark{"UTF-8 by a byte-order mark", "BOMでUTF-8"};
inline constexpr Words closing_parenthesis{"its closing ')'", "最後の「)」"};
inline constexpr Words closing_brace{"its closing '}'", "最後の「}」"};
inline constexpr Words closing_ge{"its closing \\GE", "最後の\\GE"};
inline constexpr Words opening_gs{"the \\GS that opens its moves", "着手の始まりの\\GS"};
inline constexpr Words data_section{"its [Data] section", "[Data]セクション"};
inline constexpr Words end_of_move{"the end of this move", "この手の終わり"};
inline constexpr Words end_of_line{"the end of this line", "この行の終わり"};
inline constexpr Words moves_of_variation{"the moves of this variation", "この変化の指し手"};
inline constexpr Words start_or_first_move{"its start position or first move", "開始局面か初手"};
inline constexpr Words sgf_move{"B[pd], or B[] for a pass", "B[pd]、パスは B[]"};
inline constexpr Words usi_move{"7g7f, 8h2b+ or P*5e", "7g7f、8h2b+、P*5e"};
inline constexpr Words an_array{"an array", "配列"};
inline constexpr Words an_object{"an object", "オブジェクト"};
inline constexpr Words zero_or_one{"0 or 1", "0か1"};
inline constexpr Words nine_by_nine{"9 arrays of 9 squares", "9升の配列9個"};
inline constexpr Words board_cells{"made of {} and pieces with a color and a kind", "{}か、colorとkindを持つ駒の並び"};
inline constexpr Words two_objects{"an array of two objects", "オブジェクト2個の配列"};
inline constexpr Words piece_counts{"counts of unpromoted pieces", "成っていない駒の枚数"};
inline constexpr Words objects{"an array of objects", "オブジェクトの配列"};
inline constexpr Words arrays{"an array of arrays", "配列の配列"};
inline constexpr Words special_word{"a string such as \"TORYO\"", "\"TORYO\"などの文字列"};
inline constexpr Words move_entries{"entries with a move, a special or comments",
                                    "move、special、commentsのどれかを持つ要素"};
inline constexpr Words strings{"an array of strings", "文字列の配列"};
inline constexpr Words a_square{"a square with x and y from 1 to 9", "xとyが1から9の升"};
inline constexpr Words piece_name{"a name such as \"FU\"", "\"FU\"などの駒名"};
inline constexpr Words a_boolean{"true or false", "trueかfalse"};
inline constexpr Words kif_move{"７六歩(77) or ５五角打", "７六歩(77)、５五角打"};
inline constexpr Words ki2_move{"▲７六歩 or △同　銀", "▲７六歩、△同　銀"};
inline constexpr Wording<1> row_of_diagram{"row {} of the diagram", "盤面の{}段目"};
inline constexpr Wording<1> row_of_board{"row {} of the board", "盤面の{}段目"};

}  // namespace kifu::term
