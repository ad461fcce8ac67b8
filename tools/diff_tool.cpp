#include "filter_options.hpp"
#include "run/jobs/diff_job.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

int diff(Tool& tool) {
  DiffJob job;
  std::vector<Option> options{
      flag_option(
          "--copies",
          {"List the groups of copies among any number of paths", "多数の棋譜から、同じ対局の写しの組を列挙する"},
          job.finds_copies),
      row_format_option(job.format),
  };
  add_filter_options(options, job.filter);
  const bool has_work = tool.parse(
      {"Say how two Go or shogi records differ, or find the imperfect copies among many.",
       "2つの棋譜の違いを示します。また、多数の棋譜から不完全な写しを探します。"},
      {"To compare two records, give two files, or FILE#2 for one game of a file.\nExit status: 0 the same, or with "
       "--copies all well; 1 they differ, or a record could not be read; 2 a wrong call or a path that cannot be read.",
       "比べるにはファイルを2つ指定します。FILE#2 はファイルの2局目です。\n終了ステータス: 0 同じ（--copies "
       "では正常）、1 違いがあるか読めない棋譜がある、2 指定の誤りか、読めないパスがある。"},
      std::move(options));
  if (!has_work) return exit_success;
  return job.finds_copies ? run_copies(tool.request(), job) : run_diff(tool.request(), job);
}

}  // namespace

const ToolEntry diff_tool{
    Purpose::tidy,
    {"Compare two records, or find copies among many", "2つの棋譜を比べる。多数の棋譜から写しを探す"},
    diff};

}  // namespace kifu::tools
