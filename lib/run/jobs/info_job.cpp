#include "run/jobs/info_job.hpp"

#include <algorithm>
#include <optional>

#include "base/failure.hpp"
#include "render/group_rows.hpp"
#include "render/info_rows.hpp"
#include "render/opening_list.hpp"
#include "run/jobs/listing.hpp"

namespace kifu {
namespace {

int list_columns(const Run& run, const InfoJob& job) {
  const bool has_default_columns = job.columns.empty() && job.format != RowFormat::text;
  const InfoLayout layout{job.format, has_default_columns ? default_columns() : job.columns, job.filter.players,
                          run.style_of(Stream::output), run.chosen_language()};
  Listing listing{run, job.filter, std::ranges::any_of(job.columns, needs_replay)};
  write_standard_output(layout.header());
  return listing.finish(run.map_games(Mapping{[&](const LoadedGame& game, Output& output) {
    if (listing.takes(game, output)) append_info(output.standard_output, game, layout);
  }}));
}

int list_groups(const Run& run, const InfoJob& job) {
  Listing listing{run, job.filter, std::ranges::any_of(job.group_by, needs_replay)};
  const auto map = [&](const LoadedGame& game, Output& output) -> std::optional<GroupRows::Game> {
    if (!listing.takes(game, output)) return std::nullopt;
    const GameRow row = game.row(job.filter.players, run.chosen_language());
    GroupRows::Game grouped{{}, game.record.info.result.winner, row.side_of_player()};
    for (const NamedColumn& column : job.group_by) grouped.key.push_back(column.value(row));
    return grouped;
  };
  GroupRows groups;
  const Totals totals = run.map_games({map, [&groups](const GroupRows::Game& game, Output&) { groups.add(game); }});
  write_standard_output(groups.render(job.format, job.group_by, !job.filter.players.empty(), run.options().language));
  return listing.finish(totals);
}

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
  if (job.filter.players.empty())
    std::ranges::for_each(job.columns.empty() ? job.group_by : job.columns, expect_no_need_of_player);
  if (!job.lists_moves) return (job.group_by.empty() ? list_columns : list_groups)(Run{request, job.filter}, job);
  return list_games(request, {.keys = {keys_of_a_move.begin(), keys_of_a_move.end()},
                              .add_rows = add_move_rows,
                              .format = job.format,
                              .filter = job.filter,
                              .names_game = false});
}

}  // namespace kifu
