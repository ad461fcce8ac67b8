#pragma once

#include <array>

#include "base/language.hpp"
#include "record/result.hpp"

/// The words of a report.
namespace kifu::word {

inline constexpr Words title{"Game records report", "棋譜の検査レポート"};
inline constexpr Words games{"Games", "対局"};
inline constexpr Words files{"Files", "ファイル"};
inline constexpr Words with_findings{"With findings", "指摘のある対局"};
inline constexpr std::array<Words, 3> severities{Words{"Notes", "注記"}, {"Warnings", "警告"}, {"Errors", "エラー"}};
inline constexpr Words by_rule{"Findings by rule", "ルール別の指摘"};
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
inline constexpr Words format{"Format", "形式"};

inline constexpr Words all_games{"← All games", "← 対局の一覧"};
inline constexpr Wording<2> versus{"{} vs {}", "{} 対 {}"};
inline constexpr Words findings{"Findings", "指摘"};
inline constexpr Wording<2> line_and_column{"line {}, column {}", "{}行{}列"};
inline constexpr Words to_replay{"Show in the replay", "再生で見る"};
inline constexpr Words replay{"Replay", "再生"};
inline constexpr Words keys{"Keys: ← and → step, Home and End jump, [ and ] change variation.",
                            "キー: ← → で1手、Home と End で最初と最後、[ ] で変化の切り替え。"};
inline constexpr Words part_of_tree{"Of this large tree, only the main line and the lines with findings are shown.",
                                    "大きな棋譜のため、本譜と指摘のある変化だけを表示します。"};
inline constexpr Words setup{"setup", "配置"};
inline constexpr Words pass{"pass", "パス"};
inline constexpr Words profile{"Shapes played", "着手の形"};
inline constexpr std::array<Words, 6> count_columns{Words{"Piece", "駒"}, {"Board", "盤上"}, {"Hands", "持駒"},
                                                    {"Box", "駒箱"},      {"Total", "合計"}, {"Set", "本来"}};

inline constexpr Wording<1> wins{"{} wins", "{}勝ち"};
inline constexpr Words draw{"draw", "引き分け"};
inline constexpr Wording<1> points{"{} points", "{}目"};
inline constexpr Wording<2> won_by{"{} ({})", "{}（{}）"};

constexpr std::string_view of(Ending ending, Language language) {
  constexpr std::array<std::string_view, 15> japanese{"",         "投了", "詰み",   "作り碁", "時間切れ",
                                                      "反則",     "不戦", "千日手", "持将棋", "入玉宣言",
                                                      "最大手数", "不詰", "中断",   "無勝負", "その他"};
  return language == Language::japanese ? japanese[static_cast<std::size_t>(ending)] : name_of(ending);
}

}  // namespace kifu::word
