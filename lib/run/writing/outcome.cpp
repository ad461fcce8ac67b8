#include "run/writing/outcome.hpp"

#include "analysis/rules/duplicate_game.hpp"
#include "base/display.hpp"
#include "document/locator.hpp"
#include "record/games_in_tree.hpp"
#include "record/point_mentions.hpp"
#include "record/reshaping.hpp"
#include "render/headline.hpp"

namespace kifu {
namespace {

/// What says why a game is not written, or may not be what it seems. The rest is for kifu-lint.
bool concerns_writing(const Finding& finding, bool is_whole) {
  if (!is_whole &&
      (stops_reading(finding) || finding.rule == &rules::unsupported_game || finding.rule == &rules::bad_header))
    return true;
  return !finding.is_hidden && (is_fault(finding) || finding.rule == &rules::encoding);
}

}  // namespace

std::string place_of(const RawGame& raw) { return fmt::format("{}:{}:{}", raw.path, raw.start.line, raw.start.column); }

Source source_of(const RawGame& raw) { return {raw.path, raw.file, raw.relative_name, raw.index, raw.is_last}; }

Outcome OutcomeMaker::screen(const LoadedGame& game) const {
  const RawGame& raw = game.raw;
  Outcome outcome{Outcome::Kind::failed, source_of(raw), place_of(raw)};
  const bool is_whole = game.record.completeness == Completeness::whole;
  if (options_.only_game && raw.format != nullptr && game.record.game != options_.only_game) {
    outcome.kind = Outcome::Kind::other_game;
    return outcome;
  }
  if (is_whole && !options_.filter.accepts(game.row())) {
    outcome.kind = Outcome::Kind::unselected;
    return outcome;
  }

  bool is_invalid = !is_whole;
  Locator locator{game};
  for (const Finding& finding : game.all_findings) {
    is_invalid = is_invalid || (finding.move && is_fault(finding));
    if (!concerns_writing(finding, is_whole)) continue;
    // An illegal move does not stop a conversion, so here it is a warning.
    const Severity severity =
        is_whole || options_.skips_invalid ? std::min(Severity::warning, finding.rule->severity) : Severity::error;
    append_headline(outcome.messages, raw.path, finding, locator.location_of(finding.span), style_, severity);
  }
  if (is_whole) outcome.kind = Outcome::Kind::accepted;
  if (is_invalid && options_.skips_invalid) {
    outcome.kind = Outcome::Kind::skipped;
    outcome.conversion.skipped = Skip::invalid;
  }
  return outcome;
}

void OutcomeMaker::render(const LoadedGame& game, Outcome& outcome) const {
  const DestinationOptions& output = options_.destination;
  if (output.name)
    outcome.source.name = output.name->stem_for(game.row(options_.filter.players), '.' + output.extension);
  outcome.conversion = rendering_.render(game, destination_.would_replace(outcome.source));
  outcome.source.extension = outcome.conversion.extension;
  const Phrase& refusal = outcome.conversion.refusal;
  outcome.kind = refusal.empty() ? Outcome::Kind::rendered : Outcome::Kind::failed;
  if (outcome.conversion.halt && refusal.empty() && !outcome.conversion.skipped)
    append_halt(outcome.messages, game, *outcome.conversion.halt, style_);
  if (outcome.conversion.skipped) {
    outcome.kind = Outcome::Kind::skipped;
  } else if (!refusal.empty()) {
    outcome.messages += style_.notice(outcome.place, Severity::error,
                                      say({"not {}: {}", "{}できません: {}"}, rendering_.done, refusal));
  } else if (options_.is_unique) {
    outcome.name = game.raw.name();
    outcome.duplicate_key = identity_of(game.replay, GameTrace::of(game.replay)).key;
    outcome.contents = options_.is_training_data ? Contents{} : game.contents({output.stripped});
  }
}

std::vector<Outcome> OutcomeMaker::outcomes_of(const LoadedGame& game, bool is_merged) {
  std::vector<Outcome> outcomes;
  const auto add = [&](const LoadedGame& one) {
    Outcome outcome = is_merged ? Outcome{Outcome::Kind::accepted, source_of(one.raw), place_of(one.raw)} : screen(one);
    if (outcome.kind == Outcome::Kind::accepted) render(one, outcome);
    outcome.is_later_branch = !outcomes.empty();
    if (outcome.is_later_branch) outcomes.back().source.is_last = false;
    outcomes.push_back(std::move(outcome));
  };
  const bool is_whole = game.record.completeness == Completeness::whole;
  std::vector<NodeId> branches;
  if (is_whole && options_.splits_variations) {
    branches = games_in_tree(game.record);
    if (!cover_the_tree(branches, game.record)) branches = branches_at_root(game.record);
  }
  const bool is_turned = is_whole && options_.orients && game.record.game == GameKind::go;
  if (branches.empty() && is_turned) branches.push_back(root_node);
  if (branches.empty()) {
    add(game);
    return outcomes;
  }
  BranchSource whole{game};
  for (const NodeId branch : branches) {
    bool is_unturned = false;
    add(readers_.local().copy(whole, branch, [&](Record& record, std::string_view /*text*/) {
      const go::Symmetry symmetry = is_turned ? usual_orientation(record.go) : go::Symmetry{0};
      if (symmetry == go::Symmetry{0}) return;
      is_unturned = go::mentions_points(record, stripped());
      if (!is_unturned) turn(record, symmetry);
    }));
    outcomes.back().is_unturned = is_unturned;
  }
  return outcomes;
}

}  // namespace kifu
