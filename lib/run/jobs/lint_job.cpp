#include "run/jobs/lint_job.hpp"

#include <fmt/format.h>
#include <tbb/enumerable_thread_specific.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "base/display.hpp"
#include "base/failure.hpp"
#include "base/private_folders.hpp"
#include "document/checker.hpp"
#include "document/locator.hpp"
#include "record/rules/words.hpp"
#include "render/labels.hpp"
#include "render/reporter.hpp"
#include "render/rule_pages.hpp"
#include "run/lint/fixer.hpp"
#include "run/lint/run_findings.hpp"
#include "system/containers.hpp"

namespace kifu {
namespace {

/// Null if the findings are only to be counted.
std::unique_ptr<Reporter> reporter_for(const LintJob& job, const Style& style, Severity failing) {
  const bool only_counts = job.shows_statistics && (job.format == LintFormat::text || job.format == LintFormat::jsonl);
  if (job.shows_diff || !job.new_baseline.empty() || only_counts) return nullptr;
  switch (job.format) {
    case LintFormat::text: return text_reporter(style, job.is_concise);
    case LintFormat::jsonl: return jsonl_reporter(style.language);
    case LintFormat::sarif: return sarif_reporter(style.language);
    case LintFormat::github: return github_reporter(style.language);
    case LintFormat::gitlab: return gitlab_reporter(style.language);
    case LintFormat::junit: return junit_reporter(style.language, failing);
    default:
      throw UsageError{
          {"--format markdown is for --list-rules; kifu-report writes findings as Markdown",
           "--format markdown は --list-rules 用です。指摘を Markdown にするには kifu-report を使ってください"}};
  }
}

std::string rule_list(LintFormat format, Language language) {
  if (format == LintFormat::markdown) return list_rules_as_markdown();
  return format == LintFormat::jsonl ? list_rules_as_jsonl() : list_rules_as_text(language);
}

/// Gives the game the paths that a CI service gets. Outside a repository they name no folder above what the user named.
void place_in_repository(PathBase& repository, CheckedGame& game) {
  game.repository_path = repository.relative(game.file, game.path);
  game.annotated_file = repository.relative(game.file);
  const bool is_outside = game.annotated_file.starts_with("../") || !status_of(repository.folder() + "/.git").exists();
  const std::size_t private_length = game.path.size() - game.shown_path.size();
  if (is_outside && private_length > 0 &&
      (game.annotated_file.starts_with("../") || game.shown_path.size() < game.repository_path.size())) {
    game.annotated_file = escape_invalid_utf8(game.file).substr(private_length);
  } else {
    game.shown_path = game.repository_path;
  }
}

/// A game under `--against`.
struct OtherGame {
  CheckedGame checked;
  std::string place;
  /// Why it could not be read, whichever rules are on.
  Phrase damage;
  /// The damage is to an archive or stops the reading of a file, so that whole games may lie behind it.
  bool hides_games = false;
  /// That of the finding which tells of the damage.
  const Rule* rule = nullptr;
};

OtherGame check_other(const LoadedGame& game, Checker& checker) {
  const bool is_unplayable = game.record.completeness == Completeness::unplayable;
  const auto damage = std::ranges::find_if(game.all_findings, [is_unplayable](const Finding& finding) {
    return stops_reading(finding) || (is_unplayable && finding.rule == &rules::bad_header);
  });
  OtherGame other{checker.check(game)};
  const bool has_finding = damage != game.all_findings.end();
  if (!has_finding && !is_unplayable) return other;
  if (has_finding) other.rule = damage->rule;
  const Location at = Locator{game}.location_of(has_finding ? damage->span : Span{});
  other.place = fmt::format("{}:{}:{}", game.raw.path, at.line, at.column);
  other.hides_games = game.raw.problem || has_archive_name(game.raw.path);
  // Standard error may end in a public log, so no text of the record is quoted.
  other.damage = is_unplayable ? Phrase{"its moves cannot be played", "着手を再生できません"}
                               : Phrase{"it cannot be read in full", "最後まで読めません"};
  if (game.raw.problem && has_finding) other.damage = damage->worded();
  return other;
}

class LintRun {
 public:
  LintRun(Run& run, const LintJob& job)
      : run_{run},
        job_{job},
        setup_{job.check, run.options()},
        language_{run.language_of_output(job.format == LintFormat::text)},
        reporter_{reporter_for(job, {run.style_of(Stream::output).has_color, language_}, setup_.failing())},
        findings_{run, job.new_baseline.empty() ? setup_.baseline() : ""} {
    if (!job.new_baseline.empty()) new_baseline_ = Baseline::read_if_present(job.new_baseline);
    if (job.fixes && !job.shows_diff) fixer_.emplace(run.options());
    run.options().inputs.takes_each_file_once = fixer_.has_value();
    if (audience() == Reporter::Audience::ci_service) repository_ = PathBase::of_repository();
  }

  /// Reads the games under `--against`, only so that others can be compared with them.
  void read_others() {
    const bool compares_games =
        findings_.has_baseline() || setup_.may_use(&rules::duplicate_game) || setup_.may_use(&rules::conflicting_copy);
    if (job_.against.empty() || !compares_games) return;
    Checkers checkers{checker_options(false)};
    const auto map = [&](const LoadedGame& game, Output&) {
      return std::optional{check_other(game, checkers.local())};
    };
    const Totals totals = run_.map_others(job_.against, {map, std::bind_front(&LintRun::remember, this)});
    unread_others_ += totals.failures;
  }

  Totals check_games() {
    Checkers checkers{checker_options(true)};
    const bool needs_clean_games =
        fixer_ || new_baseline_ || findings_.has_baseline() || (reporter_ && reporter_->lists_clean_games());
    const auto map = [&](const LoadedGame& game, Output&) -> std::optional<CheckedGame> {
      if (game.findings.empty() && !needs_clean_games && !game.settings.rules.has(&rules::duplicate_game) &&
          !game.settings.rules.has(&rules::conflicting_copy))
        return std::nullopt;
      return checkers.local().check(game);
    };
    return run_.map_games({map, std::bind_front(&LintRun::take, this), std::bind_front(&LintRun::take_unread, this)});
  }

  int finish(Totals totals) {
    std::string closing;
    for (CheckedGame& game : fixer_ ? fixer_->give_up() : std::vector<CheckedGame>{}) report(game, closing);
    const FindingCounts& counts = findings_.counts();
    Phrase summary = findings_.summary(totals);
    const auto add_clause = [&summary](const Phrase& clause) { summary.append(msg::next_clause, clause); };
    if (const std::uint64_t left_out = reporter_ ? reporter_->finish(closing) : 0; left_out > 0)
      add_clause(say(label::results_left_out, cases_of(left_out, label::finding)));
    write_standard_output(closing);
    if (job_.shows_statistics) {
      // Findings in the other formats are one document, which the counts must stay out of.
      (reporter_ ? write_standard_error : write_standard_output)(
          job_.format == LintFormat::jsonl ? statistics_as_jsonl(counts)
                                           : statistics_as_text(counts, run_.options().language));
    }
    run_.expect_records(totals);
    totals.failures += unread_others_;
    if (not_compared_ > 0)
      add_clause(say({"{} under --against could not be compared", "--against の{}は比較できませんでした"},
                     cases_of(not_compared_, {"damaged record", "壊れた棋譜"})));
    if (fixer_) add_clause(fixer_->summary());
    if (counts.fixable() > 0 && !fixer_) add_clause(say(label::can_be_fixed, counts.fixable()));
    // A baseline that missed a file would call its old findings new.
    if (new_baseline_ && totals.failures == 0 && !run_.lacks_games())
      add_clause(
          say(label::baseline_written, cases_of(new_baseline_->write(), label::finding), printable(job_.new_baseline)));
    const bool fails =
        counts.reaches(setup_.failing()) || (has_warned_of_others_ && setup_.failing() <= Severity::warning);
    const int status = run_.finish(totals, summary, !new_baseline_ && fails);
    if (status == exit_findings && !run_.is_quiet()) say_how_to_accept();
    return fixer_ && fixer_->has_failed() ? exit_trouble : status;
  }

 private:
  using Checkers = tbb::enumerable_thread_specific<Checker>;

  Checker::Options checker_options(bool is_reported) const {
    return {is_reported && setup_.gives_hints() && reporter_, audience() != Reporter::Audience::user,
            new_baseline_ || findings_.has_baseline()};
  }

  void take(CheckedGame& game, Output& output) {
    if (!fixer_) return report(game, output.standard_output);
    for (CheckedGame& done : fixer_->add(std::move(game), output.standard_error)) report(done, output.standard_output);
  }

  void take_unread(const RawGame& raw, Output& output) {
    if (!raw.failure.empty()) {
      if (reporter_) reporter_->add_unreadable(without_member_folders(raw.public_path()), raw.failure);
    } else if (fixer_) {
      for (CheckedGame& done : fixer_->pass_over(raw, output.standard_error)) report(done, output.standard_output);
    }
  }

  void remember(OtherGame& other, Output& output) {
    CheckedGame& game = other.checked;
    if (repository_ && game.is_compared()) place_in_repository(*repository_, game);
    hide_member_folders(game);
    const auto shows_damage = [&] {
      return std::ranges::any_of(game.diagnostics,
                                 [&](const Diagnostic& each) { return each.finding.rule == other.rule; });
    };
    const bool was_shown = shows_damage();
    findings_.remember(game);
    if (other.damage.empty()) return;
    ++not_compared_;
    const bool is_known_to_baseline = was_shown && !shows_damage();
    if (is_known_to_baseline) return;
    has_warned_of_others_ = true;
    unread_others_ += other.hides_games ? 1U : 0U;
    output.standard_error += run_.style_of(Stream::error)
                                 .notice(other.place, other.hides_games ? Severity::error : Severity::warning,
                                         say({"not compared: {}", "比較できません: {}"}, other.damage));
  }

  Reporter::Audience audience() const { return reporter_ ? reporter_->audience() : Reporter::Audience::user; }

  void hide_member_folders(CheckedGame& game) const {
    if (game.is_packed && audience() != Reporter::Audience::user)
      game.shown_path = without_member_folders(game.shown_path);
  }

  /// Text that cannot be read has to be mended, so it is not among what may be accepted.
  void say_how_to_accept() const {
    for (const auto& [rule, tally] : findings_.counts().by_rule()) {
      if (tally.severity < setup_.failing() || rule == &rules::syntax || rule == &rules::limit) continue;
      const Phrase file = setup_.baseline().empty() ? say(label::new_baseline)
                                                    : verbatim(printable(PathBase{""}.relative(setup_.baseline())));
      return write_standard_error(say_in(run_.options().language, label::how_to_accept, rule->id, file) + '\n');
    }
  }

  void report(CheckedGame& game, std::string& out) {
    if (job_.shows_diff && !game.diff.empty()) {
      if (std::exchange(diffed_path_, game.path) != game.path)
        out += fmt::format("--- {0}\n+++ {0}\n", printable(game.path));
      out += game.diff;
    }
    if (repository_ && (!game.diagnostics.empty() || game.is_compared())) place_in_repository(*repository_, game);
    hide_member_folders(game);
    findings_.compare_with_earlier(game);
    if (new_baseline_) new_baseline_->renew(game);
    findings_.count(game);
    if (reporter_) reporter_->add(game, out);
  }

  const Run& run_;
  const LintJob& job_;
  CheckSetup setup_;
  Language language_;
  std::unique_ptr<Reporter> reporter_;
  RunFindings findings_;
  std::optional<Baseline> new_baseline_;
  std::optional<Fixer> fixer_;
  std::optional<PathBase> repository_;
  std::string diffed_path_;
  /// Under `--against`: the games that are damaged, and the paths that could not be read to their end.
  std::uint64_t not_compared_ = 0;
  std::uint64_t unread_others_ = 0;
  bool has_warned_of_others_ = false;
};

}  // namespace

int run_lint(const RunRequest& request, const LintJob& job) {
  const Language language = request.language.value_or(locale_language());
  if (job.explained != nullptr) write_standard_output(explain(job.explained, language));
  if (job.lists_rules) write_standard_output(rule_list(job.format, language));
  if (job.lists_rules || job.explained != nullptr) return exit_success;
  Run run{request};
  // An entry does not say which game of its file it is for, so those of the other games could not be kept.
  if (run.takes_parts_of_files() && !job.new_baseline.empty())
    throw UsageError{{"--write-baseline works on whole files, so it does not go with --games-from or FILE#2",
                      "--write-baseline はファイル単位で働くため、--games-from や FILE#2 とは併用できません"}};
  LintRun lint{run, job};
  // These go first, so that of two copies it is the named one that draws the finding.
  lint.read_others();
  return lint.finish(lint.check_games());
}

}  // namespace kifu
