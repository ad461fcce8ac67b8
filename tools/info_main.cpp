#include <vector>

#include "filter_options.hpp"
#include "run/info_job.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

int info(Tool& tool) {
  InfoJob job;
  const auto adds_to = [](std::vector<NamedColumn>& columns) {
    return [&columns](std::string_view list) {
      do {
        columns.emplace_back(trim(take_field(list, ',')));
      } while (!list.empty());
    };
  };
  std::vector<Option> options{
      row_format_option(job.format),
      {"--columns", "LIST", "These columns, in this order", adds_to(job.columns)},
      {"--group-by", "LIST", "One row for each value of these columns, with its games and wins", adds_to(job.group_by)},
      flag_option("--moves", "One row for each move of the main line, and not for each game", job.lists_moves),
      flag_option("--list-columns", "List the columns", job.lists_columns),
      flag_option("--list-openings", "List the openings and castles that have names", job.lists_openings),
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
