#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "analysis/count/go_scoring.hpp"
#include "analysis/rules/rules.hpp"
#include "analysis/stated_result.hpp"

namespace kifu::rules {
namespace {

constexpr Message<4> score_is_off{score_mismatch,
                                  "the result is {}, but the marked territory gives {} by {} with komi {}",
                                  "結果は{0}ですが、印の付いた地をコミ{3}の{2}で数えると{1}です"};
constexpr Words territory_scoring{"territory scoring", "地とアゲハマの計算"};
constexpr Words area_scoring{"area scoring", "地と石の計算"};

void check_score_mismatch(const Replay& game, Findings& findings) {
  const Record& record = game.record();
  const std::optional<double> lead = stated_lead(record.info.result);
  if (record.go.territory.empty() || !lead || !record.info.komi || !game.is_main_line_legal()) return;
  const go::Board board = game.final_board();
  const std::optional<go::Count> count = count_marked(record.go, board);
  const std::vector<go::WayToCount> ways = count ? ways_to_count(record.go, *count) : std::vector<go::WayToCount>{};
  const double komi = *record.info.komi;
  const bool may_be_in_stones = record.go.rules.family == go::RuleFamily::chinese || !record.go.rules.is_known();
  const auto gives_the_result = [&](const go::WayToCount& way) {
    const double counted = way.lead - komi;
    // Where ties are awarded, results give them as half a point.
    return counted == *lead || (may_be_in_stones && counted == *lead * 2) || (counted == 0 && std::abs(*lead) == 0.5);
  };
  if (ways.empty() || std::ranges::any_of(ways, gives_the_result)) return;
  Finding finding = make_finding(score_is_off, span_of_result(record), stated_score(record.info.result),
                                 score_of_lead(ways[0].lead - komi),
                                 ways[0].is_by_area ? area_scoring : territory_scoring, fmt::format("{:g}", komi));
  finding.position.emplace(board);
  findings.add(std::move(finding));
}

}  // namespace

const Rule score_mismatch{
    .id = "score-mismatch",
    .severity = Severity::warning,
    .games = Games::go,
    .summary = "The marked territory does not give the result.",
    .explanation =
        "TB and TW at the end of the main line are counted with dead stones, prisoners, komi and the "
        "compensation for a handicap, under the rule set in RU, or under each if it names none. There is "
        "no finding without a komi, under an unknown rule set, or if any enclosed point is unmarked, as in seki.",
    .example = "KM[0.5]RE[W+4.5] … TB[aa:be]TW[ea:ee]    (black leads by 4.5)",
    .advice = {"Check the result, the komi, RU and the marks on dead stones.",
               "結果、コミ、RU、死石の印を確認してください。"},
    .japanese = {"地の計算の不一致", "記録された地を数えると、結果と合いません。",
                 "本譜の最後の TB と TW を、死に石、アゲハマ、コミ、置碁の補正とともに、RU "
                 "のルール（記載がなければ各ルール）で数えます。コミがない場合、ルールが未知の場合、セキのように印のな"
                 "い囲まれた点がある"
                 "場合は指摘しません。"},
    .check = check_score_mismatch,
};

}  // namespace kifu::rules
