#include "base/failure.hpp"
#include "filter_options.hpp"
#include "run/jobs/edit_job.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

int edit(Tool& tool) {
  EditJob job;
  const auto set = [&job](std::string_view text) {
    const std::string_view column = take_field(text, '=');
    if (trim(text).empty())
      throw UsageError{{"--set takes COLUMN=VALUE; --unset removes a header",
                        "--set は 列=値 の形で指定します。ヘッダを消すには --unset を使ってください"}};
    job.settings.emplace_back(column, text);
  };
  std::vector<Option> options{
      {"--set",
       "COLUMN=VALUE",
       {"Set a header, such as event or header:KEY; repeatable",
        "event や header:キー などのヘッダを設定する（複数可）"},
       set},
      {"--unset",
       "COLUMN",
       {"Remove a header; repeatable", "ヘッダを削除する（複数可）"},
       [&job](const std::string& column) { job.settings.emplace_back(column, ""); }},
      text_option("--aliases", "FILE",
                  {"Spell the players by CSV lines of a spelling and the name to use",
                   "「表記,使う名前」の CSV で対局者名をそろえる"},
                  job.aliases),
      {"--rename",
       "TEMPLATE",
       {"Name the files from columns, as in {date}-{black}-{white}",
        "{date}-{black}-{white} のように列からファイル名を付ける"},
       [&job](const std::string& text) { job.name.emplace(text); }},
      flag_option("--write", {"Make the changes, and do not only show them", "表示するだけでなく、実際に変更する"},
                  job.writes),
  };
  add_filter_options(options, job.filter);
  const bool has_work = tool.parse(
      {"Change the headers and the names of Go and shogi records in place, and no other byte.",
       "棋譜のヘッダとファイル名をその場で変更します。ほかの部分は1バイトも変えません。"},
      {"Exit status: 0 all well, 1 a change was refused, 2 a wrong call or a path that cannot be read or written.",
       "終了ステータス: 0 正常、1 変更できないものがある、2 指定の誤りか、読み書きできないパスがある。"},
      std::move(options));
  return has_work ? run_edit(tool.request(), job) : exit_success;
}

}  // namespace

const ToolEntry edit_tool{Purpose::tidy, {"Change headers and file names", "ヘッダとファイル名を変更する"}, edit};

}  // namespace kifu::tools
