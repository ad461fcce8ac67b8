#pragma once

#include "analysis/rules/rules.hpp"
#include "base/language.hpp"

/// The words around findings, in the terminal and in reports.
namespace kifu::label {

constexpr Words of(Severity severity) {
  if (severity == Severity::note) return {"note", "注記"};
  return severity == Severity::warning ? Words{"warning", "警告"} : Words{"error", "エラー"};
}

inline constexpr Wording<1> game_number{"game {}", "{}局目"};
inline constexpr Wording<1> move_number{"move {}", "{}手目"};
inline constexpr Wording<2> in_variation{"{} of variation {}", "変化{1}の{0}"};
inline constexpr Wording<2> versus{"{} vs {}", "{} 対 {}"};
inline constexpr Words start_position{"start position", "開始局面"};
inline constexpr Wording<1> played_in{"{}, played in this position:", "{}、指す前の局面:"};
inline constexpr Wording<1> leads_to{"after {}:", "{}の局面:"};
inline constexpr Wording<2> holds{"{} holds {}", "{}の持駒 {}"};
inline constexpr Words nothing{"nothing", "なし"};
inline constexpr Words help{"help", "ヒント"};
inline constexpr Words fixable{"--fix repairs this", "--fix で修正できます"};

inline constexpr Words what_to_do{"what to do", "対処"};
inline constexpr Wording<2> advice{"{} To learn more: kifu-lint --explain {}", "{}詳しくは kifu-lint --explain {}"};
inline constexpr Wording<2> how_to_accept{
    "To accept a finding, comment its move with 'kifu-lint: allow {}'; for all, use --write-baseline {} and then "
    "--baseline",
    "指摘を認めるには、その手に「kifu-lint: allow {}」とコメントします。すべて認めるには --write-baseline {} のあと "
    "--baseline"};
inline constexpr Words new_baseline{"FILE", "ファイル名"};

/// Its id, and in Japanese the players' word for it too.
inline std::string name_of(const Rule& rule, Language language) {
  return say_in(language, {"{}", "{1}（{0}）"}, rule.id, rule.japanese.name);
}

inline Phrase advice_on(const Rule& rule) { return say(advice, rule.advice, rule.id); }

inline constexpr Words game{"game", "局"};
inline constexpr Words file{"file", "ファイル"};
inline constexpr Words finding{"finding", "指摘"};
inline constexpr Wording<3> checked{"Checked {} in {}: {}", "{1}の{0}を検査しました: {2}"};
inline constexpr Words no_findings{"no findings", "指摘はありません"};
inline constexpr Wording<1> can_be_fixed{"{} fixable with --fix", "{}件は --fix で修正できます"};
inline constexpr Wording<2> fixed_in{"fixed {} in {}", "{1}の{0}を修正しました"};
inline constexpr Wording<1> in_baseline{"{} known to the baseline", "ベースラインにある{}件は表示しません"};
inline constexpr Wording<1> stale_entries{"{} baseline entries no longer occur",
                                          "ベースラインの{}件はもう発生しません"};
inline constexpr Words one_stale_entry{"1 baseline entry no longer occurs", "ベースラインの1件はもう発生しません"};
inline constexpr Wording<2> baseline_written{"wrote {} to {}", "{}を {} に書き出しました"};
inline constexpr Wording<1> report_written{"wrote {}", "{} を書き出しました"};
inline constexpr Wording<1> results_left_out{"{} left out, past the limit of 25,000 results",
                                             "上限の25,000件を超えた{}は省きました"};

inline constexpr Wording<1> unreadable{"{} could not be read in full", "{}件は最後まで読めませんでした"};

inline Phrase games(std::uint64_t count) { return count_of(count, game); }
inline Phrase files(std::uint64_t count) { return count_of(count, file); }

}  // namespace kifu::label
