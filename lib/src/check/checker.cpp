#include "check/checker.hpp"

#include <xxhash.h>

#include <algorithm>
#include <array>
#include <map>

#include "check/repair.hpp"
#include "hints/go_hints.hpp"
#include "hints/shogi_hints.hpp"
#include "lint/allowances.hpp"
#include "lint/messages.hpp"
#include "output/headline.hpp"
#include "summary/summary.hpp"

namespace kifu {
namespace {

bool is_illegal_move(const JudgedGame& game, const Finding& finding) {
  if (rule_of(finding.rule).severity != Severity::error || finding.move.value_or(0) == 0 ||
      finding.rule == RuleId::perpetual_check)
    return false;
  // In Go, it may be a setup stone that is off the board.
  return game.record.game == GameKind::shogi || game.record.go.tree[finding.node].span.begin == finding.span.begin;
}

void add_hints(const JudgedGame& game, std::vector<Diagnostic>& diagnostics) {
  Budget budget;
  for (Diagnostic& diagnostic : diagnostics) {
    const NodeId node = diagnostic.finding.node;
    if (!is_illegal_move(game, diagnostic.finding)) continue;
    for (Hint& hint : game.record.game == GameKind::go
                          ? go::find_hints(game.record.go, node, game.record.format == "sgf", budget)
                          : shogi::find_hints(game.record.shogi, *game.piece.format, node, budget)) {
      diagnostic.hints.push_back({std::move(hint)});
    }
  }
}

Phrase hint_message(const Hint& hint, std::uint64_t line) {
  constexpr std::array patterns{msg::if_replaced, msg::if_inserted, msg::if_swapped, msg::if_exchanged,
                                msg::if_removed};
  const Phrase rest = hint.moves_after > 1 ? say(msg::rest_is_legal, hint.moves_after)
                                           : say(hint.moves_after == 1 ? msg::last_is_legal : msg::all_is_legal);
  return say(patterns.at(static_cast<std::size_t>(hint.kind)), hint.move, line, hint.spelling, rest);
}

/// Baselines store this, so what goes into it must never change.
std::uint64_t fingerprint_of(const Finding& finding, std::string_view text) {
  std::string facts = fmt::format("{}|{}|{}|", rule_of(finding.rule).id, finding.move.value_or(-1), finding.position);
  std::string_view marked =
      text.substr(std::min<std::size_t>(finding.span.begin, text.size()), finding.span.end - finding.span.begin);
  while (!(marked = trim_start(marked)).empty() && facts.size() < 4096) {
    facts += marked[0];
    marked.remove_prefix(1);
  }
  return XXH3_64bits(facts.data(), facts.size());
}

/// Takes all the offsets in one pass over the text, however the hints point back and forth.
void locate(const JudgedGame& game, std::span<Diagnostic> diagnostics) {
  std::map<std::uint32_t, Place> places;
  for (const Diagnostic& diagnostic : diagnostics) {
    places[diagnostic.finding.span.begin];
    places[diagnostic.finding.span.end];
    for (const PlacedHint& placed : diagnostic.hints) places[placed.hint.span.begin];
  }
  Locator locator{game};
  for (auto& [offset, place] : places) place = locator.place_of({offset, offset});
  for (Diagnostic& diagnostic : diagnostics) {
    const Finding& finding = diagnostic.finding;
    diagnostic.severity = game.judging.severities[finding.rule];
    diagnostic.begin = places[finding.span.begin];
    diagnostic.end = places[finding.span.end];
    if (!game.text.empty()) diagnostic.source = source_line(game.text, finding.span);
    diagnostic.fingerprint = fingerprint_of(finding, game.text);
    for (PlacedHint& placed : diagnostic.hints) {
      placed.line = places[placed.hint.span.begin].line;
      placed.message = hint_message(placed.hint, placed.line);
    }
  }
}

void prepare_as_duplicate(const JudgedGame& game, const Allowances& allowances, CheckedGame& checked) {
  const auto start = static_cast<std::uint32_t>(offset_in(game.text, trim_start(game.text)));
  checked.as_duplicate.finding = {RuleId::duplicate_game, {start, start}};
  if (allowances.silence(checked.as_duplicate.finding)) return;
  checked.identity = duplicate_key(game.record, game.referee);
  locate(game, {&checked.as_duplicate, 1});
  checked.as_duplicate.fingerprint = XXH3_64bits(checked.identity.data(), checked.identity.size());
}

}  // namespace

CheckedGame Checker::check(const JudgedGame& game) {
  const Piece& piece = game.piece;
  CheckedGame checked{piece.path, piece.file, piece.is_packed, piece.index, piece.is_last, game.record.game};
  checked.rules = game.judging.rules;
  const bool may_be_duplicate =
      checked.rules.has(RuleId::duplicate_game) && game.record.completeness == Completeness::whole;
  if (game.findings.empty() && !may_be_duplicate) return checked;

  const Allowances allowances{game.record};
  if (may_be_duplicate) prepare_as_duplicate(game, allowances, checked);
  for (const Finding& finding : game.findings) {
    if (!allowances.silence(finding)) checked.diagnostics.push_back({finding});
  }
  if (gives_hints_) add_hints(game, checked.diagnostics);
  locate(game, checked.diagnostics);
  if (can_be_repaired(game, checked)) {
    if (!proofreader_) proofreader_ = std::make_unique<GameReader>();
    plan_repairs(game, *proofreader_, checked);
  }
  return checked;
}

}  // namespace kifu
