#include "run/pipeline/run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "base/display.hpp"
#include "base/failure.hpp"
#include "record/games_in_tree.hpp"
#include "record/rules/words.hpp"
#include "render/headline.hpp"
#include "render/labels.hpp"
#include "system/containers.hpp"
#include "system/file_list.hpp"
#include "system/file_lister.hpp"

namespace kifu {

Run::Run(RunRequest request, GameFilter filter)
    : request_{std::move(request)}, filter_{std::move(filter)}, players_{filter_.player_names} {
  filter_.check();
  RunOptions& options = request_.options;
  InputSelection& inputs = options.inputs;
  if (inputs.paths.empty() && request_.file_lists.empty() && request_.game_lists.empty())
    throw UsageError{{"give a file, a folder, or - for standard input",
                      "ファイル、フォルダ、または標準入力を表す - を指定してください"}};
  if (std::ranges::count(inputs.paths, "-") + std::ranges::count(request_.file_lists, "-") +
          std::ranges::count(request_.game_lists, "-") >
      1)
    throw UsageError{{"standard input can be read only once", "標準入力は一度しか読めません"}};
  const InputSelection records = records_of(options.formats, options.settings.encoding);
  inputs.is_record_name = records.is_record_name;
  inputs.hints_for_name = records.hints_for_name;
  inputs.outputs = std::make_shared<OutputSet>();
  options.language = request_.language.value_or(locale_language());
  read_lists();
  options.shows_progress = !request_.is_quiet && is_terminal(Stream::error);
}

void Run::read_lists() {
  InputSelection& inputs = request_.options.inputs;
  auto chosen = std::make_shared<ChosenGames>();
  for (const std::string& list : request_.file_lists)
    std::ranges::move(read_file_list(list, request_.lists_use_nul), std::back_inserter(inputs.listed_paths));
  chosen->add_parts_among(inputs);
  // With no paths, the lists of games give the files too.
  inputs.lists_only_records = inputs.paths.empty() && request_.file_lists.empty();
  for (const std::string& list : request_.game_lists) {
    for (std::string& file : chosen->add_games_from(list)) {
      if (inputs.lists_only_records) inputs.listed_paths.push_back(std::move(file));
    }
  }
  if (!chosen->is_empty()) request_.options.chosen = chosen;
}

Style Run::style_of(Stream stream) const {
  const ColorChoice color = request_.color;
  return {color == ColorChoice::automatic ? shows_color(stream) : color == ColorChoice::always,
          request_.options.language};
}

RunOptions Run::options_for_all_of(std::vector<std::string> paths) const {
  RunOptions all = request_.options;
  all.inputs.paths = std::move(paths);
  all.inputs.listed_paths.clear();
  all.inputs.shard = {};
  all.chosen = nullptr;
  return all;
}

Totals Run::map_others(const std::vector<std::string>& paths, const Mapping& mapping) const {
  for (const std::string& path : paths) {
    if (path == "-" || !status_of(path).exists())
      throw UsageError{
          {"--against takes a file or folder that exists, not '{}'", "--against に指定した「{}」がありません"}, path};
  }
  const InputSelection& own = request_.options.inputs;
  const ChosenGames* chosen = request_.options.chosen.get();
  std::set<FileIdentity> taken_whole;
  std::map<FileIdentity, Input> taken_in_part;
  Input input;
  for (FileLister lister{own}; lister.next(input);) {
    const bool is_shared = own.shard.count > 1 && has_archive_name(input.path);
    if (is_shared || (chosen != nullptr && !chosen->has_all_of(input.path))) {
      taken_in_part.emplace(input.status.identity, input);
    } else {
      taken_whole.insert(input.status.identity);
    }
  }
  RunOptions others = options_for_all_of(paths);
  others.inputs.is_excluded_too = [&](const std::string& path) {
    return (own.is_excluded_too && own.is_excluded_too(path)) || taken_whole.contains(status_of(path).identity);
  };
  others.is_left_out = [&](const RawGame& raw) {
    const auto found = taken_in_part.empty() ? taken_in_part.end() : taken_in_part.find(status_of(raw.file).identity);
    if (found == taken_in_part.end()) return false;
    const Input& file = found->second;
    const std::string member = member_part(raw.file, raw.path);
    return own.shard.holds(std::string{file.relative_path()}, member) &&
           (chosen == nullptr || chosen->has(file.path, member, raw.index));
  };
  return kifu::map_games(others, request_.tool, mapping);
}

bool Run::name_missing_games() const {
  constexpr std::size_t most_named = 10;
  const RunOptions& options = request_.options;
  if (!options.chosen) return false;
  const std::vector<NamedPart> missing = options.chosen->missing(options.inputs);
  if (missing.empty()) return false;
  std::string text = say_in(options.language,
                            {"{}: {} of the named games or members could not be found\n",
                             "{}: 指定された対局やファイルのうち{}件が見つかりません\n"},
                            request_.tool, missing.size());
  for (const NamedPart& part : std::span{missing}.first(std::min(most_named, missing.size())))
    text += fmt::format("  {}\n", printable(part.name()));
  write_standard_error(missing.size() > most_named ? text + "  ...\n" : text);
  return true;
}

void Run::expect_records(const Totals& totals) const {
  const std::vector<std::string>& paths = request_.options.inputs.paths;
  if (totals.files > 0 || request_.options.chosen || totals.failures > 0 || totals.has_left_to_other_shards ||
      totals.passed_over.has(PassedOver::Kind::excluded) || paths.empty())
    return;
  Phrase why = say({"no record files in {}{}", "{}{}に棋譜のファイルがありません"}, paths.front(),
                   paths.size() > 1 ? Words{" or the other paths", " など"} : Words{"", ""});
  if (const Phrase unread = totals.passed_over.describe(); !unread.empty()) why.append(msg::next_clause, unread);
  throw Failure{why};
}

Totals Run::map_games(Mapping mapping) const {
  if (filter_.needs_replay()) {
    mapping.add = [this, add = mapping.add, others = filter_.apart_from_replay(), style = style_of(Stream::error)](
                      const LoadedGame& game, Mapping::Yield& yield) {
      add(game, yield);
      const std::optional<Halt> halt = game.is_replayed ? first_halt(game.replay) : std::nullopt;
      if (!halt || filter_.accepts(game.row()) || !others.accepts(game.row())) return;
      append_halt(yield.output.standard_error, game, *halt, style);
      count_halts();
    };
  }
  if (!filter_.players.empty()) {
    mapping.add = [this, add = mapping.add](const LoadedGame& game, Mapping::Yield& yield) {
      players_.look_at(game.record, game.raw.format);
      add(game, yield);
    };
  }
  const Totals totals = kifu::map_games(options(), tool(), mapping);
  // The tool must not go on to replace an earlier result with an empty one.
  if (const Phrase doubt = players_.doubt(); !doubt.empty() && !players_.has_found_anyone() && !reads_only_a_part())
    throw UsageError{doubt};
  return totals;
}

bool Run::reads_only_a_part() const {
  return options().inputs.shard.count > 1 || !request_.file_lists.empty() || !request_.game_lists.empty();
}

Totals Run::map_each_game_of_trees(Mapping mapping) const {
  mapping.add = [add = mapping.add](const LoadedGame& game, Mapping::Yield& yield) {
    const std::vector<NodeId> branches = game.is_replayed ? games_in_tree(game.record) : std::vector<NodeId>{};
    if (branches.empty()) return add(game, yield);
    const auto reader = std::make_unique<GameReader>();
    BranchSource source{game};
    for (const NodeId branch : branches) add(reader->copy(source, branch), yield);
  };
  return map_games(std::move(mapping));
}

int Run::finish(const Totals& totals, Phrase summary, bool has_failed) const {
  expect_records(totals);
  summary = with_halts(std::move(summary), halted_.exchange(0));
  const Language language = request_.options.language;
  if (totals.failures > 0)
    summary.append(msg::next_clause,
                   say({"{} could not be read", "{}を読めませんでした"}, cases_of(totals.failures, {"path", "パス"})));
  if (const Phrase unread = totals.passed_over.describe(); !unread.empty()) summary.append(msg::next_clause, unread);
  if (!request_.is_quiet) write_standard_error(summary.in(language) + "\n");
  const Phrase doubt = players_.doubt();
  if (!doubt.empty()) write_standard_error(trouble_line(tool(), UsageError{doubt}, language));
  if (name_missing_games() || totals.failures > 0 || (!doubt.empty() && !reads_only_a_part())) return exit_trouble;
  return has_failed ? exit_findings : exit_success;
}

int Run::finish_reading(const Totals& totals, Phrase summary) const {
  summary = with_halts(std::move(summary), halted_.exchange(0));
  if (totals.unreadable > 0) summary.append(msg::next_clause, say(label::unreadable, totals.unreadable));
  return finish(totals, std::move(summary), totals.unreadable > 0);
}

std::string trouble_line(std::string_view tool, const std::exception& error, Language language) {
  return fmt::format("{}: {}\n", tool, printable(reason_of(error).in(language)));
}

}  // namespace kifu
