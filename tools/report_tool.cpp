#include "check_options.hpp"
#include "filter_options.hpp"
#include "run/jobs/report_job.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

int report(Tool& tool) {
  ReportJob job;
  const auto show = [&job](const std::string& value) {
    std::string_view list = value;
    do {
      bool* is_shown = nullptr;
      choice_option<bool*>("--show", {},
                           {{"openings", &job.options.shows_openings}, {"count", &job.options.shows_count}}, is_shown)
          .action(std::string{trim(take_field(list, ','))});
      *is_shown = true;
    } while (!list.empty());
  };
  std::vector<Option> options{
      text_option("-d,--directory", "DIR", {"The folder to write", "書き出すフォルダ"}, job.folder),
      choice_option<ReportFormat>(
          "--format", {"What to write", "書き出す形式"},
          {{"html", ReportFormat::html}, {"markdown", ReportFormat::markdown}, {"print", ReportFormat::print}},
          job.options.format),
      flag_option(
          "--all",
          {"Give clean games a page too, however many there are", "対局数にかかわらず、指摘のない対局にもページを作る"},
          job.has_all_pages),
      text_option("--title", "TEXT", {"The title of the site", "サイトの題名"}, job.options.title),
      flag_option("--downloads",
                  {"Let readers download each record from its page", "各ページから棋譜をダウンロードできるようにする"},
                  job.has_downloads),
      {"--show",
       "LIST",
       {"Also show openings (with castles), or the count of finished Go games",
        "戦法と囲い (openings) や、囲碁の地の計算 (count) も示す"},
       show,
       "openings count"},
  };
  add_check_options(options, job.check);
  add_filter_options(options, job.filter);
  const bool has_work = tool.parse(
      {"Write a static site that shows each illegal or suspect position of Go and shogi records.",
       "囲碁・将棋の棋譜の反則や疑わしい局面を示す静的サイトを書き出します。"},
      {"Exit status: 0 all well, 1 findings at the failing level, 2 a wrong call or a path that cannot be read or "
       "written.",
       "終了ステータス: 0 正常、1 失敗とする重大度の指摘がある、2 指定の誤りか、読み書きできないパスがある。"},
      std::move(options));
  return has_work ? run_report(tool.request(), job) : exit_success;
}

}  // namespace

const ToolEntry report_tool{
    Purpose::publish, {"Write a site with the games and their findings", "対局と指摘を示すサイトを書き出す"}, report};

}  // namespace kifu::tools
