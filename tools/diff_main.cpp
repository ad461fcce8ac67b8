#include "filter_options.hpp"
#include "run/diff_job.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

int diff(Tool& tool) {
  DiffJob job;
  std::vector<Option> options{
      flag_option("--copies", "List the groups of copies among any number of paths", job.finds_copies),
      row_format_option(job.format),
  };
  add_filter_options(options, job.filter);
  const bool has_work = tool.parse(
      "Say how two Go or shogi records differ, or find the imperfect copies among many.",
      "To compare two records, give two files, or FILE#2 for one game of a file.\n"
      "Exit status: 0 the same, or with --copies all well; 1 they differ, or a record could not be read; 2 a "
      "wrong call or a path that cannot be read.",
      std::move(options));
  if (!has_work) return exit_success;
  return job.finds_copies ? run_copies(tool.request(), job) : run_diff(tool.request(), job);
}

}  // namespace
}  // namespace kifu::tools

int main(int argc, char** argv) { return kifu::tools::run_main("kifu-diff", argc, argv, kifu::tools::diff); }
