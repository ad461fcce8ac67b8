#include "run/jobs/info_job.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "base/failure.hpp"
#include "document/locator.hpp"
#include "render/group_rows.hpp"
#include "render/headline.hpp"
#include "render/info_rows.hpp"
#include "render/opening_list.hpp"

namespace kifu {
namespace {

/// Its value comes from the moves up to the first illegal one.
bool needs_replay(const NamedColumn& named) {
  return is_one_of(named.column().name, {"final", "opening", "black_opening", "white_opening", "own_opening",
                                         "black_castle", "white_castle", "own_castle"});
}

/// The games in which an illegal move may change the answer; nothing if no named column needs the replay.
std::optional<GameFilter> games_to_watch(const InfoJob& job) {
  GameFilter filter = job.filter;
  const bool selects_by_replay =
      std::erase_if(filter.conditions, [](const Condition& each) { return needs_replay(each.column()); }) > 0;
  if (selects_by_replay || std::ranges::any_of(job.columns, needs_replay) ||
      std::ranges::any_of(job.group_by, needs_replay))
    return filter;
  return std::nullopt;
}

struct InfoRun {
  const InfoJob& job;
  InfoLayout layout;
  Style error_style;
  GroupRows groups;
  std::optional<GameFilter> watched = games_to_watch(job);
  std::atomic<std::uint64_t> listed = 0;
  std::atomic<std::uint64_t> halted = 0;
};

class InfoPart final : public Part {
 public:
  explicit InfoPart(InfoRun& run) : run_{run} {}

  void add(const LoadedGame& game) override {
    const bool has_row = game.record.completeness != Completeness::foreign && run_.job.filter.accepts(game.row());
    if (has_row || game.record.completeness != Completeness::whole) add_reading_trouble(game);
    if ((has_row && run_.job.lists_moves) || (run_.watched && run_.watched->accepts(game.row()))) add_halt(game);
    if (!has_row) return;
    ++run_.listed;
    if (run_.job.lists_moves) return add_moves(game);
    if (run_.job.group_by.empty()) return append_info(standard_output, game, run_.layout);
    const GameRow row = game.row(run_.layout.players, run_.layout.language);
    GroupRows::Game& grouped =
        grouped_.emplace_back(GroupRows::Game{{}, game.record.info.result.winner, row.side_of_player()});
    for (const NamedColumn& column : run_.job.group_by) grouped.key.push_back(column.value(row));
  }

  void finish() override {
    for (const GroupRows::Game& game : grouped_) run_.groups.add(game);
  }

 private:
  void add_moves(const LoadedGame& game) {
    append_move_rows(standard_output, game, run_.job.format);
    if (game.record.completeness == Completeness::unplayable) append_why_unread(standard_error, game, run_.error_style);
  }

  void add_halt(const LoadedGame& game) {
    const std::optional<Halt> halt = game.is_replayed ? first_halt(game.replay) : std::nullopt;
    if (!halt) return;
    append_halt(standard_error, game, *halt, run_.error_style);
    ++run_.halted;
  }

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
  std::vector<GroupRows::Game> grouped_;
};

}  // namespace

int run_info(const RunRequest& request, const InfoJob& job) {
  if (job.lists_columns || job.lists_openings) {
    write_standard_output(job.lists_columns ? columns_as_markdown() : openings_as_markdown());
    return exit_success;
  }
  if (!job.columns.empty() && !job.group_by.empty())
    throw UsageError{{"give --columns or --group-by, not both", "--columns と --group-by は併用できません"}};
  if (job.lists_moves && (!job.columns.empty() || !job.group_by.empty()))
    throw UsageError{{"--moves has its own columns, and takes neither --columns nor --group-by",
                      "--moves は列が決まっており、--columns や --group-by とは併用できません"}};
  job.filter.check();
  if (job.filter.players.empty())
    std::ranges::for_each(job.columns.empty() ? job.group_by : job.columns, expect_no_need_of_player);
  const Run run{request};
  const bool has_default_columns = job.columns.empty() && job.format != RowFormat::text;
  InfoRun info{job,
               {job.format, has_default_columns ? default_columns() : job.columns, job.filter.players,
                run.style_of(Stream::output), request.language},
               run.style_of(Stream::error)};
  if (job.group_by.empty())
    write_standard_output(job.lists_moves ? moves_header(job.format) : info_header(job.format, info.layout.columns));
  const Totals totals = run.read_games([&info] { return std::make_unique<InfoPart>(info); });
  if (!job.group_by.empty())
    write_standard_output(
        info.groups.render(job.format, job.group_by, !job.filter.players.empty(), info.layout.style.language));
  const Phrase summary =
      say({"Listed {} in {}", "{1}の{0}を一覧にしました"}, label::games(info.listed), label::files(totals.files));
  return run.finish_reading(totals, with_halts(summary, info.halted));
}

}  // namespace kifu
