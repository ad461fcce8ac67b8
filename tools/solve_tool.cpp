#include "base/failure.hpp"
#include "base/scanner.hpp"
#include "check_options.hpp"
#include "filter_options.hpp"
#include "run/jobs/solve_job.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

int solve(Tool& tool) {
  SolveJob job;
  const auto chooses = [&job](SolveJob::Task task) {
    return [&job, task](const std::string& /*none*/) {
      if (std::exchange(job.task, task) != SolveJob::Task::solve)
        throw UsageError{{"give only one of --check, --missed and --count",
                          "--check、--missed、--count のどれか1つを指定してください"}};
    };
  };
  const auto set_move = [&job](const std::string& value) {
    job.move = value == "last" ? SolveJob::last_move : whole_number(value);
    if (!job.move)
      throw UsageError{
          {"--move takes a number or last, not '{}'", "--move には手数か last を指定してください。「{}」は使えません"},
          value};
  };
  std::vector<Option> options{
      {"--move",
       "N",
       {"Solve the position after N moves, or after the last (default: the start)",
        "N手目（last は最終）の局面を解く（既定: 開始局面）"},
       set_move,
       "last"},
      nodes_option(job.limits),
      flag_option("--shortest",
                  {"Shogi: a shortest mate against the longest defence", "将棋: 最長の応手に対する最短の詰み"},
                  job.wants_shortest),
      {"--check",
       "",
       {"Check each problem and its solution, as an editor would", "問題と解答を検査する（不詰・余詰・変長など）"},
       chooses(SolveJob::Task::check)},
      {"--missed",
       "",
       {"Shogi: each turn at which a player had a mate and left it", "将棋: 詰みを逃した手を列挙する"},
       chooses(SolveJob::Task::find_missed)},
      count_option(
          "--longest",
          {"With --missed: the longest mate to list (default: 11)", "--missed で挙げる詰みの最長手数（既定: 11）"},
          job.longest),
      text_option("--target", "POINT",
                  {"Go: a stone of the group to solve, as C17 or cc", "囲碁: 死活を調べる一団の石（C17 や cc）"},
                  job.target),
      {"--count",
       "",
       {"Go: find the dead stones at the end of each game, and count it", "囲碁: 終局図の死に石を判定し、地を数える"},
       chooses(SolveJob::Task::count)},
      {"--engine",
       "COMMAND",
       {"With --count: let KataGo's analysis finish each game first",
        "--count で、数える前に KataGo の analysis に終局まで打たせる"},
       [&job](const std::string& command) { job.engine = command; }},
      row_format_option(job.format),
  };
  add_filter_options(options, job.filter);
  const bool has_work =
      tool.parse({"Solve shogi mates and Go life and death, find missed mates, and count Go games.",
                  "詰将棋と詰碁を解き、詰み逃しを探し、囲碁の地を数えます。"},
                 {"Exit status: 0 all well; 1 a problem is unsound under --check, or a record could not be read or "
                  "has no position to search; 2 a wrong call or a path that cannot be read.",
                  "終了ステータス: 0 正常、1 --check で不完全な問題があるか、"
                  "読めない棋譜か調べられない局面がある、2 指定の誤りか、読めないパスがある。"},
                 std::move(options));
  return has_work ? run_solve(tool.request(), job) : exit_success;
}

}  // namespace

const ToolEntry solve_tool{
    Purpose::study,
    {"Solve mates and life and death, and count Go games", "詰将棋と詰碁を解き、囲碁の地を数える"},
    solve};

}  // namespace kifu::tools
