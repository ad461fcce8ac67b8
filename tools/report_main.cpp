#include <atomic>

#include "check/checker.hpp"
#include "check_options.hpp"
#include "filter_options.hpp"
#include "lint/messages.hpp"
#include "output/labels.hpp"
#include "report/report.hpp"
#include "text/display.hpp"

namespace kifu::tools {
namespace {

/// In a run of at most this many games, clean ones get a page too.
constexpr std::size_t few_games = 200;

struct ReportSettings {
  std::string folder;
  ReportFormat format = ReportFormat::html;
  bool has_all_pages = false;
  GameFilter filter;
  CheckOptions check;
};

class ReportRun {
 public:
  explicit ReportRun(const ReportSettings& settings)
      : settings_{settings},
        language_{settings.check.language(true)},
        ledger_{settings.check.baseline()},
        report_{settings.format == ReportFormat::html ? html_report(language_) : markdown_report(language_)},
        site_{settings.folder, report_->extension()} {}

  /// On any thread. Nothing for a game that is not selected.
  std::optional<GameSheet> sheet_of(const JudgedGame& game, Checker& checker) const {
    if (game.record.completeness == Completeness::whole && !settings_.filter.accepts(game.record)) return std::nullopt;
    GameSheet sheet = start_sheet(game, checker.check(game), language_);
    const bool may_have_page = settings_.has_all_pages || !has_many_ || !sheet.checked.diagnostics.empty() ||
                               !sheet.checked.identity.key.empty();
    if (may_have_page) fill_sheet(sheet, game, settings_.format, language_);
    return sheet;
  }

  void take(GameSheet sheet) {
    ledger_.settle(sheet.checked);
    ledger_.count(sheet.checked);
    waiting_.push_back(std::move(sheet));
    if (waiting_.size() > few_games) has_many_ = true;
    if (has_many_) write_waiting();
  }

  void take_failure(const std::string& path, const std::string& reason) { report_->list_unreadable(path, reason, ""); }
  void count_unselected(std::uint64_t count) { unselected_ += count; }

  int finish(const Tool& tool, Totals totals) {
    tool.expect_records(totals);
    if (totals.files == 0 && totals.failures > 0)
      throw std::runtime_error{"nothing could be read, so no report is written"};
    totals.games -= unselected_;
    write_waiting();
    report_->finish(site_, totals, ledger_);
    site_.remove_stale();
    Phrase summary = summary_of(totals, ledger_);
    const std::string index =
        settings_.folder + (settings_.folder.ends_with('/') ? "index" : "/index") + std::string{report_->extension()};
    summary.append(msg::next_clause, say(label::report_written, printable(index)));
    return tool.finish(totals, summary.in(language_), ledger_.reaches(settings_.check.failing()), language_);
  }

 private:
  void write_waiting() {
    for (const GameSheet& sheet : waiting_) {
      std::string page;
      if (settings_.has_all_pages || !has_many_ || !sheet.checked.diagnostics.empty()) {
        page = site_.new_page_name(sheet.checked.path, sheet.checked.index);
        site_.write(page, report_->page_of(sheet));
      }
      report_->list(sheet, page);
      const Diagnostic* worst = worst_of(sheet.checked);
      if (!sheet.is_readable && worst != nullptr)
        report_->list_unreadable(sheet.name(), worst->finding.message.in(language_), page);
    }
    waiting_.clear();
  }

  const ReportSettings& settings_;
  Language language_;
  Ledger ledger_;
  std::unique_ptr<Report> report_;
  Site site_;
  /// The first games wait until it is known whether the run is a small one.
  std::vector<GameSheet> waiting_;
  std::atomic<bool> has_many_ = false;
  std::uint64_t unselected_ = 0;
};

class ReportPart final : public Part {
 public:
  ReportPart(ReportRun& run, bool gives_hints) : run_{run}, checker_{{gives_hints, true}} {}

  void add(const JudgedGame& game) override {
    if (std::optional<GameSheet> sheet = run_.sheet_of(game, checker_)) return sheets_.push_back(std::move(*sheet));
    ++unselected_;
  }
  void add_failure(const Piece& piece) override { failures_.emplace_back(piece.public_path(), piece.failure); }

  void finish() override {
    for (GameSheet& sheet : sheets_) run_.take(std::move(sheet));
    for (const auto& [path, reason] : failures_) run_.take_failure(path, reason);
    run_.count_unselected(unselected_);
  }

 private:
  ReportRun& run_;
  Checker checker_;
  std::vector<GameSheet> sheets_;
  std::vector<std::pair<std::string, std::string>> failures_;
  std::uint64_t unselected_ = 0;
};

int report(Tool& tool) {
  ReportSettings settings;
  std::vector<Option> options{
      {"-d,--directory", "DIR", "The folder to write", [&](const std::string& path) { settings.folder = path; }},
      choice_option<ReportFormat>("--format", "What to write",
                                  {{"html", ReportFormat::html}, {"markdown", ReportFormat::markdown}},
                                  settings.format),
      flag_option("--all", "Give clean games a page too, however many there are", settings.has_all_pages),
  };
  settings.check.add_to(options);
  add_filter_options(options, settings.filter);
  if (!tool.parse("Write a static site that shows each illegal or suspect position of Go and shogi records.",
                  "Exit status: 0 all well, 1 findings at the failing level, 2 a wrong call or a path that cannot be "
                  "read or written.",
                  std::move(options))) {
    return exit_success;
  }
  if (settings.folder.empty()) throw UsageError{"give the folder to write with -d"};
  settings.check.apply(tool);
  tool.prepare_inputs();
  ReportRun run{settings};
  return run.finish(tool, tool.run([&] { return std::make_unique<ReportPart>(run, settings.check.gives_hints()); }));
}

}  // namespace
}  // namespace kifu::tools

int main(int argc, char** argv) { return kifu::tools::run_main("kifu-report", argc, argv, kifu::tools::report); }
