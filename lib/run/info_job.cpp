#include "run/info_job.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>

#include "document/locator.hpp"
#include "render/headline.hpp"
#include "render/info_rows.hpp"

namespace kifu {
namespace {

struct InfoRun {
  const InfoJob& job;
  Style output_style;
  Style error_style;
  std::atomic<std::uint64_t> listed = 0;
};

class InfoPart final : public Part {
 public:
  explicit InfoPart(InfoRun& run) : run_{run} {}

  void add(const LoadedGame& game) override {
    const bool has_row = game.record.completeness != Completeness::foreign && run_.job.filter.accepts(game.record);
    if (has_row || game.record.completeness != Completeness::whole) add_reading_trouble(game);
    if (!has_row) return;
    append_info(standard_output, game, run_.job.format, run_.output_style);
    ++run_.listed;
  }

 private:
  /// Says why a game has no row, or a row that may be wrong. Illegal moves only count in `errors`.
  void add_reading_trouble(const LoadedGame& game) {
    Locator locator{game};
    for (const Finding& finding : game.all_findings) {
      const bool is_doubt = !finding.is_hidden && finding.rule == &rules::encoding;
      if (stops_reading(finding) || finding.rule == &rules::unsupported_game || is_doubt)
        append_headline(standard_error, game.raw.path, finding, locator.location_of(finding.span), run_.error_style,
                        finding.rule->severity);
    }
  }

  InfoRun& run_;
};

}  // namespace

int run_info(const RunRequest& request, const InfoJob& job) {
  if (job.lists_columns) {
    write_standard_output(columns_as_markdown());
    return exit_success;
  }
  const Run run{request};
  write_standard_output(info_header(job.format));
  InfoRun info{job, run.style_of(Stream::output), run.style_of(Stream::error)};
  const Totals totals = run.read_games([&info] { return std::make_unique<InfoPart>(info); });
  std::string summary = fmt::format("Listed {} in {}", counted(info.listed, "game"), counted(totals.files, "file"));
  if (totals.unreadable > 0) summary += fmt::format("; {} could not be read in full", totals.unreadable);
  return run.finish(totals, summary, totals.unreadable > 0);
}

}  // namespace kifu
