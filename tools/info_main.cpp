#include <vector>

#include "filter_options.hpp"
#include "run/info_job.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

int info(Tool& tool) {
  InfoJob job;
  std::vector<Option> options{
      choice_option<RowFormat>("--format", "How to write the rows",
                               {{"text", RowFormat::text}, {"jsonl", RowFormat::jsonl}, {"csv", RowFormat::csv}},
                               job.format),
      flag_option("--list-columns", "List the columns of jsonl and csv", job.lists_columns),
  };
  add_filter_options(options, job.filter);
  const bool has_work =
      tool.parse("List Go and shogi games, one row each: players, date, result, positions and a hash.",
                 "Exit status: 0 all well, 1 a record could not be read, 2 a wrong call or a path that cannot be read.",
                 std::move(options));
  return has_work ? run_info(tool.request(), job) : exit_success;
}

}  // namespace
}  // namespace kifu::tools

int main(int argc, char** argv) { return kifu::tools::run_main("kifu-info", argc, argv, kifu::tools::info); }
