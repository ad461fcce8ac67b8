#include "run/jobs/diff_job.hpp"

#include "base/failure.hpp"
#include "document/copy_merger.hpp"
#include "render/difference_rows.hpp"
#include "render/headline.hpp"
#include "run/pipeline/named_games.hpp"

namespace kifu {
namespace {

/// Compares the games of two files in turn.
class Differ {
 public:
  Differ(const RunOptions& options, RowFormat format, Style style, Style error_style)
      : first_reader_{options.settings},
        second_reader_{options.settings},
        format_{format},
        style_{style},
        error_style_{error_style} {}

  /// False if they differ, or cannot be compared.
  bool are_same(const RawGame& first_raw, const RawGame& second_raw) {
    const LoadedGame first = first_reader_.read(first_raw);
    if (!is_readable(first)) return false;
    const LoadedGame second =
        second_reader_.read_beside(first.is_replayed ? GameTrace::of(first.replay) : GameTrace{}, second_raw);
    if (!is_readable(second)) return false;
    if (first.record.game != second.record.game) {
      write_standard_output(other_kinds_as(format_, {&first_raw, &second_raw}, first.record.game, style_.language));
      return false;
    }
    const bool is_turned = second_reader_.turn() != go::Symmetry{0};
    const Difference difference =
        difference_of({first.replay, first.all_findings}, {second.replay, second.all_findings}, is_turned);
    write_standard_output(difference_as(format_, {&first_raw, &second_raw}, difference, is_turned, style_));
    return difference.is_none();
  }

 private:
  bool is_readable(const LoadedGame& game) const {
    std::string errors;
    if (!game.is_replayed) append_why_unread(errors, game, error_style_);
    write_standard_error(errors);
    return game.is_replayed;
  }

  GameReader first_reader_;
  CopyReader second_reader_;
  RowFormat format_;
  Style style_;
  Style error_style_;
};

}  // namespace

int run_diff(const RunRequest& request, const DiffJob& job) {
  const std::vector<std::string>& paths = request.options.inputs.paths;
  if (paths.size() != 2 || !request.file_lists.empty() || !request.game_lists.empty() ||
      std::ranges::any_of(paths, [](const std::string& path) { return status_of(path).is_folder(); }))
    throw UsageError{{"give two records to compare, or --copies to look for copies among many",
                      "比べる棋譜を2つ指定するか、多数の棋譜から写しを探すには --copies を付けてください"}};
  if (job.format == RowFormat::csv)
    throw UsageError{{"--format csv is for --copies", "--format csv は --copies 用です"}};
  if (!job.filter.accepts_all())
    throw UsageError{{"options that choose games are for --copies; to compare one game of a file, give FILE#2",
                      "対局を選ぶオプションは --copies 用です。ファイルの1局を比べるには FILE#2 と指定してください"}};
  Run run{request};
  std::array files{NamedGames{NamedPart::parse(paths[0]), run.options()},
                   NamedGames{NamedPart::parse(paths[1]), run.options()}};
  Differ differ{run.options(), job.format, run.style_of(Stream::output), run.style_of(Stream::error)};
  std::array<RawGame, 2> games;
  std::uint64_t count = 0;
  std::uint64_t different = 0;
  for (;; ++count) {
    // Git gives /dev/null for a file that was added or removed.
    const auto has_game = [&](std::size_t side) {
      const bool is_found = paths[side] != "/dev/null" && files[side].next(games[side]);
      if (!is_found && count == 0 && paths[side] != "/dev/null")
        throw Failure{{"there is no game in {}", "{} に棋譜がありません"}, paths[side]};
      return is_found;
    };
    const std::array has{has_game(0), has_game(1)};
    if (!has[0] && !has[1]) break;
    if (has[0] != has[1])
      write_standard_output(lone_game_as(job.format, games[has[0] ? 0 : 1], has[0], run.options().language));
    if (has[0] != has[1] || !differ.are_same(games[0], games[1])) ++different;
  }
  if (count > 1 && !run.is_quiet())
    write_standard_error(say_in(run.options().language,
                                {"Compared {}: {} not the same\n", "{}を比べました: {}局に違いがあります\n"},
                                label::games(count), different));
  return different > 0 ? exit_findings : exit_success;
}

}  // namespace kifu
