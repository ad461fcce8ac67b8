#include "run/jobs/report_job.hpp"

#include <tbb/enumerable_thread_specific.h>

#include <atomic>

#include "base/display.hpp"
#include "base/failure.hpp"
#include "base/mail_addresses.hpp"
#include "base/private_folders.hpp"
#include "document/checker.hpp"
#include "record/rules/words.hpp"
#include "render/labels.hpp"
#include "render/report/report.hpp"
#include "render/report/site_names.hpp"
#include "run/lint/run_findings.hpp"
#include "system/site_folder.hpp"

namespace kifu {
namespace {

/// In a run of at most this many games, clean ones get a page too.
constexpr std::size_t few_games = 200;

std::unique_ptr<Report> report_for(const ReportOptions& options) {
  if (options.format == ReportFormat::print) return print_report(options);
  return options.format == ReportFormat::html ? html_report(options) : markdown_report(options);
}

class ReportRun {
 public:
  ReportRun(Run& run, const ReportJob& job)
      : run_{run},
        job_{job},
        setup_{job.check, run.options()},
        language_{run.options().language},
        findings_{run, setup_.baseline()},
        report_{report_for(job.options)},
        site_{job.folder,
              {"kifu-report", Report::signature, site::pages_folder,
               is_for_paper() ? std::vector<std::string>{site::html_index} : site::shared_files(report_->extension()),
               site::is_file_name}},
        checkers_{Checker::Options{setup_.gives_hints(), true, findings_.has_baseline()}} {}

  /// On any thread. Nothing for a game that is not selected.
  std::optional<GameSheet> sheet_of(const LoadedGame& game, Output& /*output*/) {
    const Completeness completeness = game.record.completeness;
    const bool is_chosen =
        completeness == Completeness::foreign ? job_.filter.accepts_all() : job_.filter.accepts(game.row());
    if (!is_chosen && completeness == Completeness::whole) {
      ++unselected_;
      return std::nullopt;
    }
    CheckedGame checked = checkers_.local().check(game);
    if (checked.is_packed) checked.shown_path = without_member_folders(checked.shown_path);
    checked.shown_path = without_mail_addresses(checked.shown_path);
    if (!is_chosen) return sheet_without_text(std::move(checked));
    GameSheet sheet = start_sheet(game, std::move(checked), language_);
    if (!job_.filter.players.empty()) sheet.own_side = game.row(job_.filter.players).side_of_player();
    const bool may_have_page = job_.has_all_pages || is_for_paper() || !has_many_ ||
                               !sheet.checked.diagnostics.empty() || sheet.checked.is_compared();
    if (may_have_page) fill_sheet(sheet, game, job_.options);
    if (may_have_page && job_.has_downloads) add_download(sheet, game, run_.options().targets, run_.options().formats);
    return sheet;
  }

  void take(GameSheet& sheet, Output& /*output*/) {
    findings_.compare_with_earlier(sheet.checked);
    findings_.count(sheet.checked);
    waiting_.push_back(std::move(sheet));
    if (waiting_.size() > few_games) has_many_ = true;
    if (has_many_) write_waiting();
  }

  void take_unread(const RawGame& raw, Output& /*output*/) {
    if (raw.failure.empty()) return;
    report_->list_unreadable(without_mail_addresses(without_member_folders(raw.public_path())),
                             without_mail_addresses(system_reason(raw.failure).in(language_)), "");
  }

  int finish(Totals totals) {
    run_.expect_records(totals);
    if (totals.files == 0 && (run_.name_missing_games() || totals.failures > 0))
      throw Failure{
          {"nothing could be read, so no report is written", "何も読めなかったため、レポートは書き出しません"}};
    totals.games -= unselected_;
    write_waiting();
    for (const ReportFile& file : report_->finish({totals.games, totals.files, findings_.counts()}))
      site_.write(file.name, file.text);
    site_.remove_stale();
    Phrase summary = findings_.summary(totals);
    const std::string index =
        job_.folder + (job_.folder.ends_with('/') ? "index" : "/index") + std::string{report_->extension()};
    summary.append(msg::next_clause, say(label::report_written, printable(index)));
    return run_.finish(totals, summary, findings_.counts().reaches(setup_.failing()));
  }

 private:
  bool is_for_paper() const { return job_.options.format == ReportFormat::print; }

  void write_waiting() {
    for (const GameSheet& sheet : waiting_) {
      std::string page;
      if (!is_for_paper() && (job_.has_all_pages || !has_many_ || !sheet.checked.diagnostics.empty())) {
        page = page_names_.next(sheet.checked.path, sheet.checked.index, report_->extension());
        site_.write(page, report_->page_of(sheet));
      }
      report_->add(sheet, page, language_);
    }
    waiting_.clear();
  }

  const Run& run_;
  const ReportJob& job_;
  CheckSetup setup_;
  Language language_;
  RunFindings findings_;
  std::unique_ptr<Report> report_;
  SiteFolder site_;
  site::PageNames page_names_;
  tbb::enumerable_thread_specific<Checker> checkers_;
  /// The first games wait until it is known whether the run is a small one.
  std::vector<GameSheet> waiting_;
  std::atomic<bool> has_many_ = false;
  std::atomic<std::uint64_t> unselected_ = 0;
};

}  // namespace

int run_report(const RunRequest& request, ReportJob job) {
  if (job.folder.empty())
    throw UsageError{{"give the folder to write with -d", "書き出すフォルダを -d で指定してください"}};
  if (job.has_downloads && job.options.format != ReportFormat::html)
    throw UsageError{{"--downloads is for --format html", "--downloads は --format html 用です"}};
  Run run{request, job.filter};
  job.options.language = run.options().language;
  job.options.players = job.filter.player_names;
  ReportRun report{run, job};
  return report.finish(
      run.map_games({std::bind_front(&ReportRun::sheet_of, &report), std::bind_front(&ReportRun::take, &report),
                     std::bind_front(&ReportRun::take_unread, &report)}));
}

}  // namespace kifu
