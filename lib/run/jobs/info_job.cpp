#include "run/jobs/info_job.hpp"

#include <algorithm>
#include <optional>

#include "analysis/columns/move_columns.hpp"
#include "base/failure.hpp"
#include "render/group_rows.hpp"
#include "render/info_rows.hpp"
#include "render/opening_list.hpp"
#include "render/player_rows.hpp"
#include "run/jobs/listing.hpp"

namespace kifu {
namespace {

int list_columns(const RunRequest& request, const InfoJob& job) {
  const std::vector<NamedColumn> columns = game_columns(job.columns, job.filter);
  const Run run{request, job.filter};
  const bool has_default_columns = job.columns.empty() && job.format != RowFormat::text;
  const InfoLayout layout{job.format, has_default_columns ? default_columns() : columns, job.filter.players,
                          run.style_of(Stream::output), run.chosen_language()};
  Listing listing{run, job.filter, std::ranges::any_of(columns, needs_replay)};
  write_standard_output(layout.header());
  const Mapping print{[&](const LoadedGame& game, Output& output) {
    if (listing.takes(game, output)) append_info(output.standard_output, game, layout);
  }};
  return listing.finish(job.filter.accepts_all() ? run.map_games(print) : run.map_each_game_of_trees(print));
}

int list_groups(const RunRequest& request, const InfoJob& job) {
  const std::vector<NamedColumn> columns = game_columns(job.group_by, job.filter);
  const Run run{request, job.filter};
  Listing listing{run, job.filter, std::ranges::any_of(columns, needs_replay)};
  const bool is_japanese_table = job.format == RowFormat::text && run.options().language == Language::japanese;
  const std::optional<Language> of_names = is_japanese_table ? Language::japanese : run.chosen_language();
  const auto map = [&](const LoadedGame& game, Output& output) -> std::optional<GroupRows::Game> {
    if (!listing.takes(game, output)) return std::nullopt;
    return GroupRows::Game{game.row(job.filter.players, of_names), columns};
  };
  GroupRows groups;
  const Totals totals =
      run.map_each_game_of_trees({map, [&groups](const GroupRows::Game& game, Output&) { groups.add(game); }});
  write_standard_output(groups.render(job.format, columns, !job.filter.players.empty(), run.options().language));
  return listing.finish(totals);
}

int list_players(const RunRequest& request, const InfoJob& job) {
  const Run run{request, job.filter};
  Listing listing{run, job.filter, false};
  const auto map = [&](const LoadedGame& game, Output& output) -> std::optional<Roster::Game> {
    if (!listing.takes(game, output)) return std::nullopt;
    return Roster::Game{game.record};
  };
  Roster roster;
  const Totals totals =
      run.map_each_game_of_trees({map, [&roster](const Roster::Game& game, Output&) { roster.add(game); }});
  const std::vector<Roster::Person> people = roster.people();
  write_standard_output(job.guesses_aliases ? guessed_aliases(people)
                                            : player_rows(people, job.format, run.options().language));
  return listing.finish(totals);
}

int list_moves(const RunRequest& request, const InfoJob& job) {
  const MoveColumns columns{job.columns, !job.filter.players.empty()};
  const auto add_rows = [&](const LoadedGame& game, RowWriter& rows) {
    columns.for_each_row(game.row(job.filter.players, request.language),
                         [&rows](std::span<const Cell> cells) { rows.add_cells(cells); });
  };
  return list_games(
      request,
      {.keys = columns.keys(), .add_rows = add_rows, .format = job.format, .filter = job.filter, .names_game = false});
}

}  // namespace

std::vector<NamedColumn> game_columns(const std::vector<std::string>& names, const GameFilter& filter) {
  std::vector<NamedColumn> columns;
  for (const std::string& name : names) {
    if (is_move_column(name))
      throw UsageError{{"the column '{}' needs --moves", "列「{}」には --moves が必要です"}, name};
    columns.emplace_back(name);
    if (filter.players.empty()) expect_no_need_of_player(columns.back());
  }
  return columns;
}

int run_info(const RunRequest& request, const InfoJob& job) {
  if (job.lists_columns || job.lists_openings) {
    write_standard_output(job.lists_columns ? columns_as_markdown() : openings_as_markdown());
    return exit_success;
  }
  if (!job.columns.empty() && !job.group_by.empty())
    throw UsageError{{"give --columns or --group-by, not both", "--columns と --group-by は併用できません"}};
  if (job.lists_moves && !job.group_by.empty())
    throw UsageError{{"give --moves or --group-by, not both", "--moves と --group-by は併用できません"}};
  if (job.lists_players && (job.lists_moves || !job.columns.empty() || !job.group_by.empty()))
    throw UsageError{{"--players has its own columns, and takes no --columns, --group-by or --moves",
                      "--players は列が決まっており、--columns、--group-by、--moves とは併用できません"}};
  if (job.guesses_aliases && !job.lists_players)
    throw UsageError{{"--format aliases needs --players", "--format aliases には --players が必要です"}};
  if (job.lists_players) return list_players(request, job);
  if (job.lists_moves) return list_moves(request, job);
  return job.group_by.empty() ? list_columns(request, job) : list_groups(request, job);
}

}  // namespace kifu
