#pragma once

#include <array>

#include "base/language.hpp"

/// The words of a report.
namespace kifu::word {

inline constexpr Words title{"Game records report", "棋譜の検査レポート"};
inline constexpr Words games{"Games", "対局"};
inline constexpr Words files{"Files", "ファイル"};
inline constexpr Words with_findings{"With findings", "指摘のある対局"};
inline constexpr std::array<Words, 3> severities{Words{"Notes", "注記"}, {"Warnings", "警告"}, {"Errors", "エラー"}};
inline constexpr Words by_rule{"Findings by rule", "ルール別の指摘"};
inline constexpr Words text_withheld{
    "this record cannot be read in full and may not be among the chosen games, so its text is not shown; kifu-lint "
    "says more",
    "この棋譜は最後まで読めず、条件に合うかわからないため、内容は表示しません。詳しくは kifu-lint で確認できます"};
inline constexpr Words unreadable{"Could not be read", "読めなかったもの"};
inline constexpr Wording<1> and_more{"… and {} more", "ほか{}件"};
inline constexpr Words search{"Search", "検索"};
inline constexpr Words rule{"Rule", "ルール"};
inline constexpr Words severity{"Severity", "重大度"};
inline constexpr Words any{"Any", "すべて"};
inline constexpr Words clean{"No findings", "指摘なし"};
inline constexpr Words previous{"Previous", "前へ"};
inline constexpr Words next{"Next", "次へ"};
inline constexpr Words first{"First", "最初へ"};
inline constexpr Words last{"Last", "最後へ"};
inline constexpr Wording<1> without_script{
    "Without JavaScript, the table lists only games that have a page, and at most {}.",
    "JavaScriptがない場合、表にはページのある対局を最大{}局まで表示します。"};

inline constexpr Words no_match{"No game matches.", "該当する対局はありません。"};
inline constexpr Words clear{"Show all games", "すべての対局を表示"};
inline constexpr Words why_no_link{
    "In a run of more than 200 games, only those with findings have a page. kifu-report --all gives each game one.",
    "200局を超える場合、ページがあるのは指摘のある対局だけです。kifu-report --all ですべての対局のページを作れます。"};

inline constexpr Words record{"Record", "棋譜"};
inline constexpr Words black{"Black", "先手・黒"};
inline constexpr Words white{"White", "後手・白"};
inline constexpr Words date{"Date", "日付"};
inline constexpr Words result{"Result", "結果"};
inline constexpr Words worst_finding{"Worst finding", "最も重い指摘"};
inline constexpr Words event{"Event", "棋戦"};
inline constexpr Words handicap{"Handicap", "手合"};
inline constexpr Words komi{"Komi", "コミ"};
inline constexpr Words rules{"Rules", "ルール"};
inline constexpr Words moves{"Moves", "手数"};
inline constexpr Words opening{"Opening", "戦型"};
inline constexpr Wording<1> opening_of{"Opening ({})", "{}の戦法"};
inline constexpr Wording<1> castle_of{"Castle ({})", "{}の囲い"};
inline constexpr Words format{"Format", "形式"};

inline constexpr Words all_games{"← All games", "← 対局の一覧"};
inline constexpr Words findings{"Findings", "指摘"};
inline constexpr Wording<2> line_and_column{"line {}, column {}", "{}行{}列"};
inline constexpr Words to_replay{"Show in the replay", "再生で見る"};
inline constexpr Words to_mate{"Step through the mate", "詰み手順を再生する"};
inline constexpr Words about{"About this game", "対局情報"};
inline constexpr Words download{"Download the record", "棋譜をダウンロード"};
inline constexpr Words count{"The count", "地の計算"};
inline constexpr Words count_legend{
    "Small squares are territory, and a stone under one is dead. The count is an estimate.",
    "小さな四角は地で、四角の載った石は死に石です。計算は推定です。"};
inline constexpr Words turn_board{"Turn the board round", "盤を反転"};
inline constexpr Words lines{"Lines of play", "本譜と変化"};
inline constexpr Words moves_of_line{"Moves", "指し手"};
inline constexpr Words main_line{"Main line", "本譜"};
inline constexpr Wording<1> variation{"Variation {}", "変化{}"};
inline constexpr Words missed_mate{"Missed mate", "逃した詰み"};
inline constexpr Words has_comment{"has a comment", "コメントあり"};
inline constexpr Words comment{"comment", "コメント"};
inline constexpr Words comment_is_cut{"[The rest of this comment is left out, to keep the page small.]",
                                      "［ページを小さく保つため、このコメントの続きは省略しました］"};
inline constexpr Words replay{"Replay", "再生"};
inline constexpr Words keys{"Keys: ← and → step, Home and End jump, [ and ] change variation.",
                            "キー: ← → で1手、Home と End で最初と最後、[ ] で変化の切り替え。"};
inline constexpr Words part_of_tree{"Of this large tree, only the main line and the lines with findings are shown.",
                                    "大きな棋譜のため、本譜と指摘のある変化だけを表示します。"};
inline constexpr Words line_stops{"The line stops here, since this is illegal.",
                                  "不正なため、この手順はここで終わります。"};
inline constexpr Words marks_left_out{"[The marks of this move are left out, to keep the page small.]",
                                      "［ページを小さく保つため、この手の印は省略しました］"};
inline constexpr Words search_result{"What the search found", "解析の結果"};
inline constexpr Words reveal{"Show the answer", "答えを見る"};
inline constexpr Words problems{"Problems", "問題"};
inline constexpr Wording<1> problem{"Problem {}", "第{}問"};
inline constexpr Words answers{"Answers", "解答"};
inline constexpr Words setup{"setup", "配置"};
inline constexpr Words pass{"pass", "パス"};
inline constexpr Words profile{"Shapes played", "着手の形"};
inline constexpr std::array<Words, 6> count_columns{Words{"Piece", "駒"}, {"Board", "盤上"}, {"Hands", "持駒"},
                                                    {"Box", "駒箱"},      {"Total", "合計"}, {"Set", "本来"}};

inline constexpr Words mistakes{"Mistakes", "形勢を損ねた手"};
inline constexpr Words chance_graph{"Chance to win after each move", "勝率の推移"};
inline constexpr Words lead_graph{"Lead in points after each move", "目数差の推移"};
inline constexpr Words graph_keys{"On the graph, Page Up and Page Down go from mistake to mistake.",
                                  "グラフ上では Page Up と Page Down で前後の印に移動します。"};
inline constexpr std::array<Words, 4> move_classes{
    Words{"sound", "問題なし"}, {"inaccuracy", "緩手"}, {"mistake", "疑問手"}, {"blunder", "悪手"}};
inline constexpr std::array<Words, 4> mistake_columns{
    Words{"Move", "指し手"}, {"Class", "評価"}, {"Loss", "損失"}, {"Better", "推奨手順"}};
inline constexpr Wording<1> points_lost{"{} points", "{}目"};
inline constexpr Words no_mistakes{"The evaluations show no mistake.",
                                   "評価値からは、形勢を損ねた手は見つかりません。"};
inline constexpr Wording<2> partly_judged{
    "Moves with an evaluation before and after them: {} of {}. The others are not judged.",
    "前後に評価値のある手は{1}手中{0}手です。ほかの手は判定していません。"};

}  // namespace kifu::word
