#include "check_options.hpp"
#include "filter_options.hpp"
#include "run/report_job.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

int report(Tool& tool) {
  ReportJob job;
  std::vector<Option> options{
      text_option("-d,--directory", "DIR", "The folder to write", job.folder),
      choice_option<ReportFormat>("--format", "What to write",
                                  {{"html", ReportFormat::html}, {"markdown", ReportFormat::markdown}}, job.format),
      flag_option("--all", "Give clean games a page too, however many there are", job.has_all_pages),
  };
  add_check_options(options, job.check);
  add_filter_options(options, job.filter);
  const bool has_work =
      tool.parse("Write a static site that shows each illegal or suspect position of Go and shogi records.",
                 "Exit status: 0 all well, 1 findings at the failing level, 2 a wrong call or a path that cannot be "
                 "read or written.",
                 std::move(options));
  return has_work ? run_report(tool.request(), job) : exit_success;
}

}  // namespace
}  // namespace kifu::tools

int main(int argc, char** argv) { return kifu::tools::run_main("kifu-report", argc, argv, kifu::tools::report); }
