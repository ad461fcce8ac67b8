#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "analysis/go_scoring.hpp"
#include "analysis/rules/rules.hpp"
#include "analysis/stated_result.hpp"

namespace kifu::rules {
namespace {

constexpr Message<4> score_is_off{score_mismatch,
                                  "the result is {}, but the marked territory gives {} by {} with komi {}",
                                  "結果は{0}ですが、印の付いた地をコミ{3}の{2}で数えると{1}です"};
constexpr Words territory_scoring{"territory scoring", "地とアゲハマの計算"};
constexpr Words area_scoring{"area scoring", "地と石の計算"};

std::string as_result(double lead) {
  return lead == 0 ? "0" : fmt::format("{}+{:g}", lead > 0 ? 'B' : 'W', std::abs(lead));
}

/// One way to count, and black's lead by it before komi.
struct WayToCount {
  Words name;
  int lead;
};

/// Every count that the rule set allows, the usual one first. With no rule set named, every count at all.
std::vector<WayToCount> ways_to_count(const go::Game& game, const go::Count& count) {
  const WayToCount territory{territory_scoring, count.by_territory};
  const auto area = [&](int compensation) {
    return WayToCount{area_scoring, count.by_area - std::max(0, compensation)};
  };
  const int stones = game.handicap;
  switch (game.rules.scoring) {
    case go::Scoring::territory: return {territory};
    case go::Scoring::area: return {area(0)};
    case go::Scoring::area_less_handicap: return {area(stones)};
    case go::Scoring::area_or_pass_stones:
      return {area(stones - 1), {territory.name, territory.lead + count.pass_stones}};
    case go::Scoring::area_as_the_program_likes: return {area(stones), area(stones - 1), area(0)};
    case go::Scoring::unknown: return {territory, area(stones), area(stones - 1), area(0)};
    default: return {};
  }
}

void check_score_mismatch(const Replay& game, Findings& findings) {
  const Record& record = game.record();
  const std::optional<double> lead = stated_lead(record.info.result);
  if (record.go.territory.empty() || !lead || !record.info.komi || !game.is_main_line_legal()) return;
  const go::Board board = game.final_board();
  const std::optional<go::Count> count = count_marked(record.go, board);
  const std::vector<WayToCount> ways = count ? ways_to_count(record.go, *count) : std::vector<WayToCount>{};
  const double komi = *record.info.komi;
  const bool may_be_in_stones = record.go.rules.name == "Chinese" || record.go.rules.name.empty();
  const auto gives_the_result = [&](const WayToCount& way) {
    const double counted = way.lead - komi;
    // Where ties are awarded, results give them as half a point.
    return counted == *lead || (may_be_in_stones && counted == *lead * 2) || (counted == 0 && std::abs(*lead) == 0.5);
  };
  if (ways.empty() || std::ranges::any_of(ways, gives_the_result)) return;
  Finding finding = make_finding(score_is_off, span_of_result(record), stated_score(record.info.result),
                                 as_result(ways[0].lead - komi), ways[0].name, fmt::format("{:g}", komi));
  finding.position = board.rows();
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
        "no finding without a komi, or if any enclosed point is unmarked, as in seki.",
    .example = "KM[0.5]RE[W+4.5] … TB[aa:be]TW[ea:ee]    (black leads by 4.5)",
    .advice = {"Check the result, the komi, RU and the marks on dead stones.",
               "結果、コミ、RU、死石の印を確認してください。"},
    .check = check_score_mismatch,
};

}  // namespace kifu::rules
