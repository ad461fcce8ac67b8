#include "lint/go_score.hpp"

#include <algorithm>
#include <cmath>

#include "go/scoring.hpp"
#include "lint/placing.hpp"

namespace kifu::go {
namespace {

std::string as_result(double lead) {
  return lead == 0 ? "0" : fmt::format("{}+{:g}", lead > 0 ? 'B' : 'W', std::abs(lead));
}

std::string stated(const Result& result) {
  return result.winner == Winner::draw
             ? "0"
             : fmt::format("{}+{:g}", result.winner == Winner::black ? 'B' : 'W', result.margin.value_or(0));
}

/// One way to count, and black's lead by it before komi.
struct Reckoning {
  Words name;
  int lead;
};

/// Every count that the rule set allows, the usual one first. With no rule set named, every count at all.
std::vector<Reckoning> reckonings(const Game& game, const Count& count) {
  const Reckoning territory{msg::territory_scoring, count.by_territory};
  const auto area = [&](int compensation) {
    return Reckoning{msg::area_scoring, count.by_area - std::max(0, compensation)};
  };
  const int stones = game.handicap;
  switch (game.rules.scoring) {
    case Scoring::territory: return {territory};
    case Scoring::area: return {area(0)};
    case Scoring::area_less_handicap: return {area(stones)};
    case Scoring::area_or_pass_stones: return {area(stones - 1), {territory.name, territory.lead + count.pass_stones}};
    case Scoring::area_as_the_program_likes: return {area(stones), area(stones - 1), area(0)};
    case Scoring::unknown: return {territory, area(stones), area(stones - 1), area(0)};
    default: return {};
  }
}

/// Black's lead as the result states it.
std::optional<double> stated_lead(const Result& result) {
  if (result.ending != Ending::score) return std::nullopt;
  if (result.winner == Winner::draw) return 0;
  if (!result.margin) return std::nullopt;
  return result.winner == Winner::black ? *result.margin : -*result.margin;
}

Span span_of_result(const Record& record) {
  const auto found = std::ranges::find(record.properties(), record.info.result_offset,
                                       [](const Property& property) { return std::optional{property.span.begin}; });
  return found == record.properties().end() ? Span{} : found->span;
}

/// False if there is no count to be sure of.
bool check_count(const Record& record, double lead, Replay& replay, Findings& findings) {
  const Game& game = record.go;
  if (game.territory.empty() || !replay.is_main_line_legal()) return false;
  const Board& board = replay.final_of(game);
  const std::optional<Count> count = count_marked(game, board);
  const std::vector<Reckoning> ways = count ? reckonings(game, *count) : std::vector<Reckoning>{};
  if (ways.empty()) return false;
  const double komi = record.info.komi.value_or(0);
  const bool may_be_in_stones = game.rules.name == "Chinese" || game.rules.name.empty();
  const auto gives_the_result = [&](const Reckoning& way) {
    const double counted = way.lead - komi;
    // Where ties are awarded, results give them as half a point.
    return counted == lead || (may_be_in_stones && counted == lead * 2) || (counted == 0 && std::abs(lead) == 0.5);
  };
  if (std::ranges::any_of(ways, gives_the_result)) return true;
  Finding finding = make_finding(msg::score_is_off, span_of_result(record), stated(record.info.result),
                                 as_result(ways[0].lead - komi), ways[0].name, fmt::format("{:g}", komi));
  finding.position = board.rows();
  findings.add(std::move(finding));
  return true;
}

}  // namespace

void check_score(const Record& record, Replay& replay, Findings& findings) {
  const std::optional<double> lead = stated_lead(record.info.result);
  if (!lead || !record.info.komi ||
      !(findings.wants(RuleId::score_mismatch) || findings.wants(RuleId::result_mismatch)))
    return;
  if (check_count(record, *lead, replay, findings)) return;
  // Area scoring is often given in stones, or with a komi that stands for another.
  const bool counts_points = record.go.rules.scoring == Scoring::territory;
  // A komi of 0 may stand for none recorded, and a tie that is awarded is given as half a point.
  const double komi = *record.info.komi;
  const bool halves_differ = std::abs(std::fmod(komi + *lead, 1)) == 0.5 && komi != 0 && std::abs(*lead) != 0.5;
  if (counts_points && halves_differ) {
    findings.add(msg::half_point_is_off, span_of_result(record), stated(record.info.result),
                 fmt::format("{:g}", *record.info.komi));
  }
}

}  // namespace kifu::go
