#include <string>
#include <vector>

#include "check_options.hpp"
#include "run/lint_job.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

int lint(Tool& tool) {
  using enum LintFormat;
  LintJob job;
  std::vector<Option> options{
      choice_option<LintFormat>("--format", "How to write findings; markdown is for --list-rules",
                                {{"text", text},
                                 {"jsonl", jsonl},
                                 {"sarif", sarif},
                                 {"github", github},
                                 {"gitlab", gitlab},
                                 {"junit", junit},
                                 {"markdown", markdown}},
                                job.format),
      flag_option("--concise", "One line a finding, with no source, board or hints", job.is_concise),
      flag_option("--stats", "Count the findings by rule", job.shows_statistics),
      flag_option("--fix", "Repair, in place, what has one right answer", job.fixes),
      flag_option("--diff", "Show what --fix would change, and write nothing", job.shows_diff),
      text_option("--write-baseline", "FILE", "Store the findings, for --baseline to hide", job.new_baseline),
      {"--against", "PATH", "Also read PATH, only to find duplicates and renamed files; repeatable",
       [&job](const std::string& path) { job.against.push_back(path); }},
      flag_option("--list-rules", "List the rules", job.lists_rules),
      {"--explain", "RULE", "Say what a rule means and what to do",
       [&job](const std::string& id) { job.explained = known_rule(id); }, rule_choices()},
  };
  add_check_options(options, job.check);
  const bool has_work = tool.parse(
      "Check Go and shogi records against the rules of the game.",
      "Exit status: 0 all well, 1 findings at the failing level, 2 a wrong call or a path that cannot be read.",
      std::move(options));
  return has_work ? run_lint(tool.request(), job) : exit_success;
}

}  // namespace
}  // namespace kifu::tools

int main(int argc, char** argv) { return kifu::tools::run_main("kifu-lint", argc, argv, kifu::tools::lint); }
