#include <optional>
#include <string>
#include <vector>

#include "filter_options.hpp"
#include "run/find_job.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

int find(Tool& tool) {
  FindJob job;
  const auto sets = [](std::optional<std::string>& target) {
    return [&target](const std::string& value) { target = value; };
  };
  std::vector<Option> options{
      {"--position", "POSITION", "A whole position: FILE@MOVE, FILE for its last, SFEN, or Go rows",
       sets(job.query.position)},
      {"--region", "aa:jj", "Go: only this rectangle of the position", sets(job.query.region)},
      {"--pattern", "ROWS", "Go: rows of XO.xo?# with / between, or a file of them, anywhere on the board",
       sets(job.query.pattern)},
      {"--pieces", "PIECES", "Shogi: pieces on squares, as in 'K2h k2b', or in Japanese notation",
       sets(job.query.pieces)},
      flag_option("--swap-colors", "Also match with the sides exchanged", job.search.swaps_colors),
      flag_option("--variations", "Search variations too", job.search.follows_variations),
      flag_option("--next", "A row for each move that came next, and not for each game", job.lists_continuations),
      row_format_option(job.format),
  };
  add_filter_options(options, job.filter);
  const bool has_work =
      tool.parse("Find the Go and shogi games that reach a position or a pattern, and what was played next.",
                 "Exit status: 0 all well, even with no match; 1 a record could not be read; 2 a wrong call or a path "
                 "that cannot be read.",
                 std::move(options));
  return has_work ? run_find(tool.request(), job) : exit_success;
}

}  // namespace
}  // namespace kifu::tools

int main(int argc, char** argv) { return kifu::tools::run_main("kifu-find", argc, argv, kifu::tools::find); }
