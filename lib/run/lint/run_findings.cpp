#include "run/lint/run_findings.hpp"

#include <cstdint>

#include "document/checker.hpp"
#include "record/rules/words.hpp"
#include "render/labels.hpp"

namespace kifu {

RunFindings::RunFindings(const Run& run, const std::string& baseline_path) : referee_{run, baseline_path} {
  if (!baseline_path.empty()) baseline_ = Baseline::read(baseline_path);
}

void RunFindings::compare_with_earlier(CheckedGame& game) {
  conflicts_.check(game);
  duplicates_.check(game);
  if (!baseline_) return;
  hidden_ += baseline_->hide_known(game, [&](const Diagnostic& diagnostic, bool is_from_gone_file) {
    return referee_.allows(game, diagnostic, is_from_gone_file);
  });
}

void RunFindings::remember(CheckedGame& game) {
  conflicts_.check(game);
  duplicates_.check(game);
  if (baseline_) baseline_->hide_known(game);
}

void RunFindings::count(CheckedGame& game) {
  shorten_long_runs(game.diagnostics);
  counts_.add(game);
}

Phrase RunFindings::summary(const Totals& totals) {
  Phrase found;
  for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
    if (counts_.count_of(severity) > 0)
      found.append(msg::list_comma, cases_of(counts_.count_of(severity), label::of(severity)));
  }
  Phrase text = say(label::checked, count_of(totals.games, label::game), count_of(totals.files, label::file),
                    found.empty() ? say(label::no_findings) : found);
  if (!baseline_) return text;
  text.append(msg::next_clause, say(label::in_baseline, hidden_));
  if (referee_.takes_parts_of_files()) return text;
  if (const std::uint64_t stale = baseline_->count_stale(); stale > 0)
    text.append(msg::next_clause, stale == 1 ? say(label::one_stale_entry) : say(label::stale_entries, stale));
  return text;
}

}  // namespace kifu
