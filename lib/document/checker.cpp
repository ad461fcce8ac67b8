#include "document/checker.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "analysis/hints/go_hints.hpp"
#include "analysis/hints/hint_message.hpp"
#include "analysis/hints/shogi_hints.hpp"
#include "analysis/identity/game_hash.hpp"
#include "base/hash.hpp"
#include "document/git_damage.hpp"
#include "document/locator.hpp"
#include "document/public_parts.hpp"
#include "document/repair.hpp"
#include "record/allowances.hpp"
#include "record/nodes.hpp"
#include "record/rules/words.hpp"

namespace kifu {
namespace {

constexpr Wording<1> and_later{"{} more like it follow", "同様の箇所があと{}件あります"};
constexpr Words and_one_later{"1 more like it follows", "同様の箇所があと1件あります"};

bool is_illegal_move(const LoadedGame& game, const Finding& finding) {
  if (finding.rule->severity != Severity::error || finding.move.value_or(0) == 0 ||
      finding.rule == &rules::perpetual_check)
    return false;
  // In Go, it may be a setup stone that is off the board.
  return game.record.game == GameKind::shogi || game.record.go.tree[finding.node].span.begin == finding.span.begin;
}

/// Hidden findings use up the budget too, so that a finding has the same hints under any choice of rules.
void add_hints(const LoadedGame& game, std::vector<Diagnostic>& diagnostics) {
  std::vector<const Finding*> illegal;
  for (const Finding& finding : game.all_findings) {
    if (is_illegal_move(game, finding)) illegal.push_back(&finding);
  }
  std::ranges::stable_sort(illegal, {}, [](const Finding* finding) { return finding->span.begin; });
  while (!illegal.empty() && illegal.back()->is_hidden) illegal.pop_back();
  Budget budget;
  for (const Finding* finding : illegal) {
    for (Hint& hint : game.record.game == GameKind::go
                          ? go::find_hints(game.record.go, finding->node, *game.raw.format, budget)
                          : shogi::find_hints(game.record.shogi, *game.raw.format, finding->node, budget)) {
      if (!finding->is_hidden)
        diagnostics[static_cast<std::size_t>(finding - game.findings.data())].hints.push_back({std::move(hint)});
    }
  }
}

/// Baselines store this, so what goes into it must never change.
std::uint64_t fingerprint_of(const Finding& finding, std::string_view text) {
  std::string facts =
      fmt::format("{}|{}|{}|", finding.rule->id, finding.move.value_or(-1), text_of(finding.position).value_or(""));
  std::string_view marked =
      text.substr(std::min<std::size_t>(finding.span.begin, text.size()), finding.span.end - finding.span.begin);
  while (!(marked = trim_start(marked)).empty() && facts.size() < 4096) {
    facts += marked[0];
    marked.remove_prefix(1);
  }
  return hash_of(facts);
}

/// Baselines store this too. Like the fingerprint, it stays when lines shift or the file is encoded anew.
std::uint64_t text_digest_of(const Finding& finding, const LoadedGame& game) {
  if (!stops_reading(finding)) return 0;
  const Record& record = game.record;
  std::string facts = fmt::format("{}|{}|{}|{}|", record.info.black.text, record.info.white.text,
                                  Nodes{record}.size() + 1, game.raw.problem ? game.raw.index : 0);
  const std::size_t at = std::min<std::size_t>(finding.span.begin, game.text.size());
  const std::size_t line_before = std::min<std::size_t>(last_line(game.text.substr(0, at)).size(), 64);
  std::ranges::remove_copy_if(game.text.substr(at - line_before), std::back_inserter(facts), is_space);
  return hash_of(facts);
}

/// Takes out what a finding quotes of what is not public, or of a file that is no record.
void keep_private(const LoadedGame& game, std::vector<Diagnostic>& diagnostics) {
  const bool is_record = game.text.empty() || game.is_record();
  const std::string text = public_text(game);
  for (Diagnostic& diagnostic : diagnostics) {
    Sentence& message = diagnostic.finding.message;
    // A name may lie across arguments, so it is looked for in the words as they will be shown.
    const Phrase words = diagnostic.finding.worded();
    message = is_record || is_git_damage(diagnostic.finding)
                  ? Phrase{without_private_names(words.english), without_private_names(words.japanese)}
                  : say(msg::not_a_record.text);
    // A message may quote the line that its finding is about.
    const std::size_t at = diagnostic.finding.span.begin;
    const Rule& rule = *diagnostic.finding.rule;
    if (is_record && (&rule == &rules::nonstandard || &rule == &rules::syntax) && at < text.size() &&
        text[at] != game.text[at])
      message = Phrase{std::string{rule.summary}, std::string{rule.japanese.summary}};
    diagnostic.source = is_record && !text.empty() ? source_line(text, diagnostic.finding.span) : SourceLine{};
  }
}

/// Takes all the offsets in one pass over the text, however the hints point back and forth.
void locate(const LoadedGame& game, std::span<Diagnostic> diagnostics) {
  std::map<std::uint32_t, Location> places;
  for (const Diagnostic& diagnostic : diagnostics) {
    places[diagnostic.finding.span.begin];
    places[diagnostic.finding.span.end];
    for (const LocatedHint& located : diagnostic.hints) places[located.hint.span.begin];
  }
  Locator locator{game};
  for (auto& [offset, place] : places) place = locator.location_of({offset, offset});
  for (Diagnostic& diagnostic : diagnostics) {
    const Finding& finding = diagnostic.finding;
    diagnostic.severity = game.settings.rules.severity_of(finding.rule);
    diagnostic.begin = places[finding.span.begin];
    diagnostic.end = places[finding.span.end];
    if (!game.text.empty()) diagnostic.source = source_line(game.text, finding.span);
    diagnostic.fingerprint = fingerprint_of(finding, game.text);
    diagnostic.text_digest = text_digest_of(finding, game);
    for (LocatedHint& located : diagnostic.hints) {
      located.line = places[located.hint.span.begin].line;
      located.message = hint_message(located.hint, located.line);
    }
  }
}

/// What a rule that compares games would report, less its message. False if a comment allows it.
bool prepare_comparison(const LoadedGame& game, const Rule& rule, bool is_public, Diagnostic& diagnostic) {
  const auto start = static_cast<std::uint32_t>(offset_in(game.text, trim_start(game.text)));
  std::vector<Diagnostic> at_start{{{&rule, {start, start}}}};
  locate(game, at_start);
  if (is_public) keep_private(game, at_start);
  diagnostic = std::move(at_start[0]);
  return !Allowances{game.record}.silence(diagnostic.finding);
}

void prepare_comparisons(const LoadedGame& game, bool is_public, CheckedGame& checked) {
  const bool finds_duplicates = checked.rules.has(&rules::duplicate_game);
  const bool finds_conflicts = checked.rules.has(&rules::conflicting_copy);
  if (!finds_duplicates && !finds_conflicts) return;
  if (finds_conflicts) checked.traced.emplace(game.replay);
  GameIdentity identity = identity_of(game.replay, checked.traced ? checked.traced->trace : GameTrace::of(game.replay));
  if (finds_conflicts) {
    checked.may_conflict = prepare_comparison(game, rules::conflicting_copy, is_public, checked.as_conflicting);
    // Baselines store this, and have no key for a record without moves.
    const std::string key = count_main_line_moves(game.record) > 0 ? identity.key : "";
    checked.as_conflicting.fingerprint = hash_of(fmt::format("{}|{}", rules::conflicting_copy.id, key));
  }
  if (finds_duplicates) {
    checked.may_be_duplicate = prepare_comparison(game, rules::duplicate_game, is_public, checked.as_duplicate);
    checked.as_duplicate.fingerprint = hash_of(identity.key);
    checked.identity = std::move(identity);
  }
}

}  // namespace

CheckedGame Checker::check(const LoadedGame& game) {
  const RawGame& raw = game.raw;
  CheckedGame checked{raw.path, raw.file, raw.is_packed, raw.index, raw.is_last, game.record.game, raw.file_version};
  checked.shown_path = options_.is_public ? raw.public_path() : raw.path;
  checked.rules = game.settings.rules;
  if (game.record.completeness == Completeness::whole) prepare_comparisons(game, options_.is_public, checked);
  if (game.findings.empty()) return checked;
  for (const Finding& finding : game.findings) checked.diagnostics.push_back({finding});
  if (options_.serves_baseline && game.record.completeness == Completeness::whole)
    checked.game_digest = hash_of(game_hash(game.replay));
  if (options_.gives_hints) add_hints(game, checked.diagnostics);
  locate(game, checked.diagnostics);
  if (options_.is_public) keep_private(game, checked.diagnostics);
  if (can_be_repaired(game, checked)) {
    if (!copy_reader_) copy_reader_ = std::make_unique<GameReader>();
    plan_repairs(game, *copy_reader_, checked);
  }
  return checked;
}

void shorten_long_runs(std::vector<Diagnostic>& diagnostics) {
  constexpr std::size_t most_shown = 10;
  if (diagnostics.size() <= most_shown) return;
  std::map<const Rule*, std::size_t> counts;
  for (const Diagnostic& diagnostic : diagnostics) ++counts[diagnostic.finding.rule];
  std::map<const Rule*, std::size_t> seen;
  std::vector<Diagnostic> kept;
  for (Diagnostic& diagnostic : diagnostics) {
    Finding& finding = diagnostic.finding;
    const bool is_shortened =
        finding.move && finding.rule->severity == Severity::warning && counts[finding.rule] > most_shown;
    if (is_shortened && ++seen[finding.rule] > most_shown) continue;
    if (const std::size_t rest = counts[finding.rule] - most_shown; is_shortened && seen[finding.rule] == most_shown)
      finding.message.append(msg::next_clause, rest == 1 ? and_one_later : Sentence{and_later, rest});
    kept.push_back(std::move(diagnostic));
  }
  diagnostics = std::move(kept);
}

}  // namespace kifu
