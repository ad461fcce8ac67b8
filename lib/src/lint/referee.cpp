#include "lint/referee.hpp"

#include "lint/allowances.hpp"
#include "lint/go_moves.hpp"
#include "lint/go_score.hpp"
#include "lint/go_suspects.hpp"
#include "lint/messages.hpp"
#include "lint/rules.hpp"
#include "lint/shogi_counts.hpp"
#include "lint/shogi_endings.hpp"
#include "lint/shogi_moves.hpp"
#include "lint/shogi_start.hpp"

namespace kifu {
namespace {

void report(Finding finding, bool is_recorded_foul, Findings& findings) {
  if (is_recorded_foul) {
    finding.message =
        make_finding(msg::foul_on_record, finding.span, finding.message, rule_of(finding.rule).id).message;
    finding.rule = RuleId::recorded_foul;
  }
  findings.add(std::move(finding));
}

bool is_recorded_foul(const Record& record, const go::Violation& violation) {
  const auto& tree = record.go.tree;
  if (violation.variation != 0 || violation.setup != nullptr) return false;
  for (NodeId id = tree[violation.node].first_child; id != no_node; id = tree[id].first_child) {
    if (tree[id].step.is_move()) return false;
  }
  const Result& result = record.info.result;
  const bool offender_lost = result.winner == win_for(opponent(tree[violation.node].step.move.color));
  return result.ending == Ending::voided ||
         (offender_lost && (result.ending == Ending::forfeit || result.ending == Ending::foul));
}

/// False if no comment allows a foul that play can go on after.
bool waive_allowed_fouls(Record& record) {
  const Allowances allowances{record};
  for (const auto& [node, rules] : allowances.by_node()) {
    if (rules.has(RuleId::ko)) record.go.waivers.emplace(node, go::Fault::ko);
    if (rules.has(RuleId::suicide)) record.go.waivers.emplace(node, go::Fault::suicide);
    for (const RuleId rule : {RuleId::dead_piece, RuleId::double_pawn, RuleId::pawn_drop_mate}) {
      if (rules.has(rule)) record.shogi.waivers.emplace(node, rule);
    }
  }
  return !record.go.waivers.empty() || !record.shogi.waivers.empty();
}

}  // namespace

void Referee::judge(const Reading& reading, const Format& format, bool heeds_comments) {
  Record& record = reading.record;
  Findings& findings = reading.findings;
  has_played_ = false;
  if (record.completeness != Completeness::whole) return;
  const std::size_t found_before = findings.all().size();
  const auto play = [&] {
    record.game == GameKind::shogi ? judge_shogi(record, findings) : judge_go(record, findings);
  };
  play();
  // Only a game with a fault pays for a look at its comments.
  if (heeds_comments && findings.all().size() > found_before && waive_allowed_fouls(record)) {
    findings.truncate(found_before);
    play();
  }
  if (!has_played_) return;
  if (record.game == GameKind::shogi) {
    shogi::check_endings(record, shogi_, findings);
    shogi::check_counts(reading, format, shogi_);
  } else {
    go::check_score(record, go_, findings);
    go::check_suspects(record, go_, findings);
  }
}

void Referee::judge_shogi(Record& record, Findings& findings) {
  const shogi::Game& game = record.shogi;
  has_played_ = shogi::check_start(game, findings);
  if (!has_played_) return shogi_.skip(game);
  shogi_.run(game, [&record, &findings](const shogi::Violation& violation) {
    const bool is_foul = violation.fault != shogi::Fault::ambiguous &&
                         shogi::ends_in_foul(record.shogi, violation.node, violation.culprit);
    if (is_foul && violation.variation == 0) record.info.result = {win_for(opponent(violation.culprit)), Ending::foul};
    report(shogi::describe(record.shogi, violation), is_foul, findings);
  });
}

void Referee::judge_go(const Record& record, Findings& findings) {
  has_played_ = true;
  go_.run(record.go, [&record, &findings](const go::Violation& violation) {
    if (findings.wants(RuleId::occupied_point))
      report(go::describe(record.go, violation), is_recorded_foul(record, violation), findings);
  });
}

}  // namespace kifu
