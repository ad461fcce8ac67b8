#include <string>
#include <vector>

#include "check_options.hpp"
#include "run/jobs/lint_job.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

int lint(Tool& tool) {
  using enum LintFormat;
  LintJob job;
  std::vector<Option> options{
      choice_option<LintFormat>(
          "--format",
          {"How to write findings; markdown is for --list-rules", "指摘の出力形式（markdown は --list-rules 用）"},
          {{"text", text},
           {"jsonl", jsonl},
           {"sarif", sarif},
           {"github", github},
           {"gitlab", gitlab},
           {"junit", junit},
           {"markdown", markdown}},
          job.format),
      flag_option("--concise",
                  {"One line a finding, with no source, board or hints", "指摘を1行ずつ示し、原文・盤面・ヒントを省く"},
                  job.is_concise),
      flag_option("--stats", {"Count the findings by rule", "指摘をルール別に数える"}, job.shows_statistics),
      flag_option("--fix", {"Repair, in place, what has one right answer", "正解が1つに決まる誤りをその場で直す"},
                  job.fixes),
      flag_option("--diff",
                  {"Show what --fix would change, and write nothing", "--fix で変わる箇所を示すだけで、書き込まない"},
                  job.shows_diff),
      text_option("--write-baseline", "FILE",
                  {"Store the findings, for --baseline to hide", "--baseline で隠せるように、現在の指摘を保存する"},
                  job.new_baseline),
      {"--against",
       "PATH",
       {"Also read PATH, only to find duplicates and renamed files; repeatable",
        "重複と名前の変更を調べるためだけに PATH も読む（複数可）"},
       [&job](const std::string& path) { job.against.push_back(path); }},
      flag_option("--list-rules", {"List the rules", "ルールの一覧を示す"}, job.lists_rules),
      {"--explain",
       "RULE",
       {"Say what a rule means and what to do", "ルールの意味と対処法を示す"},
       [&job](const std::string& id) { job.explained = known_rule(id); },
       rule_choices()},
  };
  add_check_options(options, job.check);
  const bool has_work = tool.parse(
      {"Check Go and shogi records against the rules of the game.", "囲碁・将棋の棋譜がルールどおりかを検査します。"},
      {"Exit status: 0 all well, 1 findings at the failing level, 2 a wrong call or a path that cannot be read.",
       "終了ステータス: 0 正常、1 失敗とする重大度の指摘がある、2 指定の誤りか、読めないパスがある。"},
      std::move(options));
  return has_work ? run_lint(tool.request(), job) : exit_success;
}

}  // namespace

const ToolEntry lint_tool{
    Purpose::check,
    {"Find illegal moves and faulty text, and repair what is safe", "反則や誤った記述を見つけ、安全なものは直す"},
    lint};

}  // namespace kifu::tools
