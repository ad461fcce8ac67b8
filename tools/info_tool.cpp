#include <optional>
#include <vector>

#include "filter_options.hpp"
#include "run/jobs/info_job.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

int info(Tool& tool) {
  InfoJob job;
  // None for a table of aliases.
  std::optional<RowFormat> format = RowFormat::text;
  std::vector<Option> options{
      choice_option<std::optional<RowFormat>>(
          "--format", {"How to write the rows; aliases is for --players", "行の出力形式（aliases は --players 用）"},
          {{"text", RowFormat::text}, {"jsonl", RowFormat::jsonl}, {"csv", RowFormat::csv}, {"aliases", std::nullopt}},
          format),
      list_option("--columns", {"These columns, in this order", "これらの列をこの順に出す"}, job.columns),
      list_option("--group-by",
                  {"One row for each value of these columns, with its games and wins",
                   "これらの列の値ごとに、対局数と勝数を集計する"},
                  job.group_by),
      flag_option("--moves",
                  {"One row for each move of the main line, and not for each game",
                   "対局ごとではなく、本譜の1手ごとに1行を出す"},
                  job.lists_moves),
      flag_option("--players",
                  {"One row for each player, with results, spellings and similar names",
                   "対局者ごとに、成績、表記、似た名前を1行で出す"},
                  job.lists_players),
      flag_option("--list-columns", {"List the columns", "列の一覧を示す"}, job.lists_columns),
      flag_option("--list-openings",
                  {"List the openings and castles that have names", "名前の付く戦法と囲いの一覧を示す"},
                  job.lists_openings),
  };
  add_filter_options(options, job.filter);
  const bool has_work = tool.parse(
      {"List Go and shogi games, one row each: players, date, result, positions and a hash.",
       "囲碁・将棋の対局を1局1行で一覧にします（対局者、日付、結果、局面、ハッシュ）。"},
      {"Exit status: 0 all well, 1 a record could not be read, 2 a wrong call or a path that cannot be read.",
       "終了ステータス: 0 正常、1 読めない棋譜がある、2 指定の誤りか、読めないパスがある。"},
      std::move(options));
  job.format = format.value_or(RowFormat::csv);
  job.guesses_aliases = !format;
  return has_work ? run_info(tool.request(), job) : exit_success;
}

}  // namespace

const ToolEntry info_tool{
    Purpose::search, {"List games and count their results", "対局を一覧にし、結果を集計する"}, info};

}  // namespace kifu::tools
