#include <optional>
#include <string>
#include <vector>

#include "filter_options.hpp"
#include "run/jobs/find_job.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

int find(Tool& tool) {
  FindJob job;
  const auto sets = [](std::optional<std::string>& target) {
    return [&target](const std::string& value) { target = value; };
  };
  std::vector<Option> options{
      {"--position",
       "POSITION",
       {"A whole position: FILE@MOVE, FILE for its last, a list of moves, SFEN, or Go rows",
        "局面全体（ファイル@手数、ファイル名だけなら最終局面、指し手の列、SFEN、囲碁の行）"},
       sets(job.query.position)},
      {"--region",
       "A19:J11",
       {"Go: only this rectangle of the position", "囲碁: 局面のうち、この長方形だけ"},
       sets(job.query.region)},
      {"--pattern",
       "ROWS",
       {"Go: rows of XO.xo?# with / between, or a file of them, anywhere on the board",
        "囲碁: XO.xo?# の行を / で区切った形（またはそのファイル）を盤上のどこからでも探す"},
       sets(job.query.pattern)},
      {"--pieces",
       "PIECES",
       {"Shogi: pieces on squares, as in 'K2h k2b', or in Japanese notation",
        "将棋: '▲２八玉 △２二玉' や 'K2h k2b' のような駒の配置"},
       sets(job.query.pieces)},
      flag_option("--swap-colors", {"Also match with the sides exchanged", "先後（黒白）を入れ替えたものも探す"},
                  job.search.swaps_colors),
      flag_option("--variations", {"Search variations too", "変化も探す"}, job.search.follows_variations),
      flag_option(
          "--next",
          {"A row for each move that came next, and not for each game", "対局ごとではなく、次の一手ごとに集計する"},
          job.lists_continuations),
      row_format_option(job.format),
  };
  add_filter_options(options, job.filter);
  const bool has_work = tool.parse(
      {"Find the Go and shogi games that reach a position or a pattern, and what was played next.",
       "ある局面や形が現れた対局と、その次の一手を探します。"},
      {"Exit status: 0 all well, even with no match; 1 a record could not be read; 2 a wrong call or a path that "
       "cannot be read.",
       "終了ステータス: 0 正常（該当なしを含む）、1 読めない棋譜がある、2 指定の誤りか、読めないパスがある。"},
      std::move(options));
  return has_work ? run_find(tool.request(), job) : exit_success;
}

}  // namespace

const ToolEntry find_tool{
    Purpose::search, {"Find the games that reach a position or a pattern", "ある局面や形が現れた対局を探す"}, find};

}  // namespace kifu::tools
