#include "lint_run.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "check/checker.hpp"
#include "check/fixer.hpp"
#include "lint/messages.hpp"
#include "output/labels.hpp"
#include "text/display.hpp"

namespace kifu::tools {
namespace {

class LintRun {
 public:
  LintRun(const BatchOptions& batch, const CheckOptions& options, LintJob job)
      : job_{std::move(job)},
        gives_hints_{options.gives_hints() && job_.reporter},
        ledger_{job_.new_baseline.empty() ? options.baseline() : ""} {
    if (!job_.new_baseline.empty()) new_baseline_ = Baseline::read_if_present(job_.new_baseline);
    if (job_.fixes) fixer_.emplace(batch);
    if (audience() == Reporter::Audience::ci_service) repository_ = PathBase::of_repository();
  }

  Checker new_checker() const { return Checker{{gives_hints_, audience() != Reporter::Audience::user}}; }

  bool needs_clean_games() const {
    return fixer_ || new_baseline_ || ledger_.baseline() || (job_.reporter && job_.reporter->lists_clean_games());
  }

  void take(CheckedGame game, Part& part) {
    if (!fixer_) return report(game, part.standard_output);
    for (CheckedGame& done : fixer_->add(std::move(game), part.standard_error)) report(done, part.standard_output);
  }

  void take_failure(const Piece& piece) const {
    if (job_.reporter) job_.reporter->add_unreadable(std::string{piece.public_path()}, piece.failure);
  }

  int finish(const Tool& tool, const Totals& totals, Severity failing) {
    std::string closing;
    for (CheckedGame& game : fixer_ ? fixer_->give_up() : std::vector<CheckedGame>{}) report(game, closing);
    Phrase summary = summary_of(totals, ledger_);
    const auto add_clause = [&summary](const Phrase& clause) { summary.append(msg::next_clause, clause); };
    if (const std::uint64_t left_out = job_.reporter ? job_.reporter->finish(closing) : 0; left_out > 0)
      add_clause(say(label::results_left_out, label::cases_of(left_out, label::finding)));
    write_standard_output(closing);
    if (job_.statistics != nullptr)
      (job_.reporter ? write_standard_error : write_standard_output)(job_.statistics(ledger_));
    tool.expect_records(totals);
    if (fixer_) add_clause(fixer_->summary());
    if (ledger_.fixable() > 0 && !fixer_) add_clause(say(label::can_be_fixed, ledger_.fixable()));
    // A baseline that missed a file would call its old findings new.
    if (new_baseline_ && totals.failures == 0)
      add_clause(say(label::baseline_written, label::cases_of(new_baseline_->write(), label::finding),
                     printable(job_.new_baseline)));
    const int status =
        tool.finish(totals, summary.in(job_.language), !new_baseline_ && ledger_.reaches(failing), job_.language);
    return fixer_ && fixer_->has_failed() ? exit_trouble : status;
  }

 private:
  Reporter::Audience audience() const { return job_.reporter ? job_.reporter->audience() : Reporter::Audience::user; }

  void report(CheckedGame& game, std::string& out) {
    if (job_.shows_diff && !game.diff.empty()) {
      if (std::exchange(diffed_path_, game.path) != game.path)
        out += fmt::format("--- {0}\n+++ {0}\n", printable(game.path));
      out += game.diff;
    }
    if (repository_ && (!game.diagnostics.empty() || !game.identity.key.empty()))
      repository_->place_in_repository(game);
    ledger_.settle(game);
    if (new_baseline_) new_baseline_->renew(game);
    ledger_.count(game);
    if (job_.reporter) job_.reporter->add(game, out);
  }

  LintJob job_;
  bool gives_hints_;
  Ledger ledger_;
  std::optional<Baseline> new_baseline_;
  std::optional<Fixer> fixer_;
  std::optional<PathBase> repository_;
  std::string diffed_path_;
};

class LintPart final : public Part {
 public:
  explicit LintPart(LintRun& run)
      : run_{run}, checker_{run.new_checker()}, needs_clean_games_{run.needs_clean_games()} {}

  void add(const JudgedGame& game) override {
    if (!game.findings.empty() || needs_clean_games_ || game.judging.rules.has(RuleId::duplicate_game))
      games_.push_back(checker_.check(game));
  }

  void add_failure(const Piece& piece) override { failures_.push_back(piece); }

  void finish() override {
    for (CheckedGame& game : games_) run_.take(std::move(game), *this);
    for (const Piece& piece : failures_) run_.take_failure(piece);
  }

 private:
  LintRun& run_;
  Checker checker_;
  bool needs_clean_games_;
  std::vector<CheckedGame> games_;
  std::vector<Piece> failures_;
};

}  // namespace

int run_lint(Tool& tool, const CheckOptions& options, LintJob job) {
  LintRun run{tool.batch(), options, std::move(job)};
  return run.finish(tool, tool.run([&run] { return std::make_unique<LintPart>(run); }), options.failing());
}

}  // namespace kifu::tools
