#include <algorithm>
#include <cmath>

#include "analysis/count/game_count.hpp"
#include "analysis/count/weak_groups.hpp"
#include "analysis/rules/rules.hpp"
#include "analysis/stated_result.hpp"
#include "record/rules/words.hpp"

namespace kifu::rules {
namespace {

constexpr Message<3> count_is_far{unlikely_score, "the result is {}, but the last position counts as {} with komi {}",
                                  "結果は{0}ですが、終局図をコミ{2}で数えると{1}です"};
constexpr Words just_the_komi{"the difference is just the komi", "差はちょうどコミの分です"};
constexpr Words komi_reversed{"it fits if black gets the komi", "コミを黒がもらうとすれば一致します"};
constexpr Words just_the_handicap{"the difference is just the handicap", "差はちょうど置石の分です"};

/// A record can be a few points outside the range, but such a small difference may not change the winner.
bool is_near(double counted, double stated) { return std::abs(counted - stated) <= (counted * stated < 0 ? 1 : 3); }

void check_unlikely_score(const Replay& game, Findings& findings) {
  const Record& record = game.record();
  const std::optional<double> stated = stated_lead(record.info.result);
  // A margin of 0 beside a winner says that the margin is not known.
  if (!stated || record.info.result.margin == 0 || !record.info.komi || !record.go.territory.empty() ||
      !game.is_main_line_legal())
    return;
  const go::GameCount count = count_game(record.go);
  const std::vector<go::WayToCount> ways =
      count.is_sure ? ways_to_count(record.go, count.count) : std::vector<go::WayToCount>{};
  const double komi = *record.info.komi;
  const auto fits = [&](const go::WayToCount& way) {
    const auto is_near_range = [&](double result) {
      return is_near(std::clamp(result, way.lead - komi - count.may_fall, way.lead - komi + count.may_rise), result);
    };
    return is_near_range(*stated) || (record.go.rules.family == go::RuleFamily::chinese && is_near_range(*stated * 2));
  };
  if (ways.empty() || std::ranges::any_of(ways, fits)) return;
  const double counted = ways[0].lead - komi;
  const double missing = *stated - counted;
  // Then we are more likely to have misjudged that group than the players to have miscounted.
  if (go::one_group_could_change(count, missing)) return;
  Finding finding = make_finding(count_is_far, span_of_result(record), stated_score(record.info.result),
                                 score_of_lead(counted), fmt::format("{:g}", komi));
  // Half a point of komi only breaks ties, and a result may keep it.
  if (komi != 0 && std::abs(missing - komi) <= 0.5) {
    finding.message.append(msg::next_clause, just_the_komi);
  } else if (komi != 0 && missing == 2 * komi) {
    finding.message.append(msg::next_clause, komi_reversed);
  } else if (const double extra = record.go.handicap - std::abs(missing);
             record.go.handicap > 0 && (extra == 0 || extra == 1)) {
    finding.message.append(msg::next_clause, just_the_handicap);
  }
  finding.position.emplace(game.final_board());
  findings.add(std::move(finding));
}

}  // namespace

const Rule unlikely_score{
    .id = "unlikely-score",
    .severity = Severity::warning,
    .games = Games::go,
    .summary = "The last position does not count as the result says.",
    .explanation =
        "The game is counted as kifu-solve --count counts it. There is a finding if that count is sure, and its "
        "range is more than 3 points from RE, or more than 1 point from it with the other winner. There is none "
        "without a komi, "
        "where the life or death of one weak group would explain the difference, or where the record marks its "
        "territory, which score-mismatch checks.",
    .example = "SZ[5]KM[0.5]RE[W+9.5] …    (the board is even)",
    .advice = {"Check the result and the komi, and then the last moves for a misplaced stone. kifu-solve --count shows "
               "the count.",
               "結果とコミを確かめ、次に終盤の着手に位置の誤りがないか確認してください。計算は kifu-solve --count "
               "で見られます。"},
    .japanese = {"疑わしい結果", "終局図を数えると、結果と合いません。",
                 "kifu-solve --count と同じ方法で数えます。計算が確実で、その範囲が RE "
                 "と3目より大きく違うか、1目より大きく違って勝敗も逆なら指摘します。コミがない場合、弱い石1つの死活で差"
                 "を説明できる場合、地が記録されている場合（score-mismatch が調べます）は指摘しません。"},
    .on_by_default = false,
    .check = check_unlikely_score,
    .searches = true,
};

}  // namespace kifu::rules
