#include "lint_run.hpp"

#include <boost/filesystem/operations.hpp>
#include <set>

#include "check/checker.hpp"
#include "check/file_editor.hpp"
#include "lint/messages.hpp"
#include "output/labels.hpp"
#include "text/display.hpp"

namespace kifu::tools {
namespace {

/// Gathers the repairs of each file, and makes or shows them when its last game has come.
class Fixer {
 public:
  void add(CheckedGame& game, bool fixes, Part& part) {
    if (game.index == 1) pending_ = {};
    std::ranges::move(game.edits, std::back_inserter(pending_.edits));
    pending_.diff += game.diff;
    if (fixes)
      pending_.findings +=
          std::erase_if(game.diagnostics, [](const Diagnostic& diagnostic) { return diagnostic.is_fixable; });
    // A file that is named twice is repaired once.
    if (!game.is_last || pending_.edits.empty() ||
        !done_.insert(boost::filesystem::weakly_canonical(game.file).string()).second)
      return;
    if (!fixes) {
      part.standard_output += fmt::format("--- {0}\n+++ {0}\n{1}", printable(game.path), pending_.diff);
      return;
    }
    try {
      edit_file(game.file, pending_.edits);
      findings_ += pending_.findings;
      ++files_;
    } catch (const std::runtime_error& error) {
      part.standard_error += fmt::format("kifu-lint: {}\n", printable(escape_invalid_utf8(error.what())));
      has_failed_ = true;
    }
  }

  Phrase summary() const {
    return say(label::fixed_in, label::cases_of(findings_, label::finding), label::count_of(files_, label::file));
  }
  bool has_failed() const { return has_failed_; }

 private:
  struct Pending {
    std::vector<FileEdit> edits;
    std::string diff;
    std::uint64_t findings = 0;
  };

  Pending pending_;

  std::set<std::string> done_;
  std::uint64_t findings_ = 0;
  std::uint64_t files_ = 0;
  bool has_failed_ = false;
};

struct LintRun {
  LintJob job;
  bool gives_hints;
  Ledger ledger;
  std::optional<BaselineWriter> new_baseline;
  std::optional<Fixer> fixer;

  bool needs_clean_games() const {
    return fixer || ledger.baseline() || (job.reporter && job.reporter->lists_clean_games());
  }

  void take(CheckedGame& game, Part& part) {
    if (fixer) fixer->add(game, job.fixes, part);
    ledger.settle(game);
    ledger.count(game);
    if (new_baseline) new_baseline->add(game);
    if (job.reporter) job.reporter->add(game, part.standard_output);
  }
};

class LintPart final : public Part {
 public:
  explicit LintPart(LintRun& run) : run_{run}, checker_{run.gives_hints}, needs_clean_games_{run.needs_clean_games()} {}

  void add(const JudgedGame& game) override {
    if (!game.findings.empty() || needs_clean_games_ || game.judging.rules.has(RuleId::duplicate_game))
      games_.push_back(checker_.check(game));
  }
  void add_failure(const Piece& piece) override { failures_.emplace_back(piece.path, piece.failure); }

  void finish() override {
    for (CheckedGame& game : games_) run_.take(game, *this);
    for (const auto& [path, reason] : failures_) {
      if (run_.job.reporter) run_.job.reporter->add_unreadable(path, reason);
    }
  }

 private:
  LintRun& run_;
  Checker checker_;
  bool needs_clean_games_;
  std::vector<CheckedGame> games_;
  std::vector<std::pair<std::string, std::string>> failures_;
};

}  // namespace

int run_lint(Tool& tool, const CheckOptions& options, LintJob job) {
  const bool gives_hints = options.gives_hints() && job.reporter;
  const std::string baseline = job.new_baseline.empty() ? options.baseline() : "";
  LintRun run{std::move(job), gives_hints, Ledger{baseline}};
  if (!run.job.new_baseline.empty()) run.new_baseline.emplace(run.job.new_baseline);
  if (run.job.fixes || run.job.shows_diff) run.fixer.emplace();
  const Totals totals = tool.run([&run] { return std::make_unique<LintPart>(run); });

  Phrase summary = summary_of(totals, run.ledger);
  const auto add_clause = [&summary](const Phrase& clause) { summary.append(msg::next_clause, clause); };
  std::string closing;
  if (const std::uint64_t left_out = run.job.reporter ? run.job.reporter->finish(closing) : 0; left_out > 0)
    add_clause(say(label::results_left_out, label::cases_of(left_out, label::finding)));
  write_standard_output(closing);
  if (run.job.statistics != nullptr)
    (run.job.reporter ? write_standard_error : write_standard_output)(run.job.statistics(run.ledger));
  tool.expect_records(totals);
  if (run.job.fixes) add_clause(run.fixer->summary());
  if (run.ledger.fixable() > 0) add_clause(say(label::can_be_fixed, run.ledger.fixable()));
  // A baseline that missed a file would call its old findings new.
  if (run.new_baseline && totals.failures == 0) {
    run.new_baseline->write();
    add_clause(say(label::baseline_written, label::cases_of(run.new_baseline->size(), label::finding),
                   printable(run.job.new_baseline)));
  }
  const int status =
      tool.finish(totals, summary.in(run.job.language), !run.new_baseline && run.ledger.reaches(options.failing()));
  return run.fixer && run.fixer->has_failed() ? exit_trouble : status;
}

}  // namespace kifu::tools
