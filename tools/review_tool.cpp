#include "check_options.hpp"
#include "filter_options.hpp"
#include "run/jobs/review_job.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

int review(Tool& tool) {
  ReviewJob job;
  SearchLimits limits;
  Option nodes = nodes_option(limits);
  nodes.help = {"The mean nodes for a position (default: 100000), or in Go visits (100)",
                "1局面あたりの平均ノード数（既定: 100000）。囲碁では探索数（既定: 100）"};
  std::vector<Option> options{
      {"--engine",
       "COMMAND",
       {"A USI engine, or KataGo's analysis; -j says how many run (default: the evaluations in the records)",
        "USIエンジンか KataGo の analysis。-j の数だけ起動する（既定: 棋譜にある評価値を使う）"},
       [&job](const std::string& command) { job.engine = command; }},
      {"--engine-option",
       "NAME=VALUE",
       {"Set an option of the engine; repeatable", "エンジンのオプションを設定する（複数指定可）"},
       [&job](const std::string& option) { job.engine_options.push_back(option); }},
      nodes,
      flag_option("--even",
                  {"Give every position the same nodes, and not more to the swings",
                   "形勢が動いた局面を重視せず、すべての局面を同じノード数で調べる"},
                  job.is_even),
      text_option("-d,--directory", "DIR",
                  {"Write copies with evaluations and better lines, and go on from those that are there",
                   "評価値と推奨手順を加えた棋譜を書き出す。解析済みの棋譜は再利用する"},
                  job.folder),
      choice_option<MoveClass>(
          "--at-least", {"The mildest class to list (default: mistake)", "この段階以上の手を挙げる（既定: mistake）"},
          {{"inaccuracy", MoveClass::inaccuracy}, {"mistake", MoveClass::mistake}, {"blunder", MoveClass::blunder}},
          job.at_least),
      flag_option("--summary",
                  {"One row for each player, with accuracy and the loss in each part of the game",
                   "対局者ごとに、正確度と序盤・中盤・終盤の損失を1行で出す"},
                  job.summarises),
      list_option("--group-by",
                  {"Split the summary by these columns of kifu-info", "集計を kifu-info のこれらの列の値ごとに分ける"},
                  job.group_by),
      text_option(
          "--problems", "DIR",
          {"Write each mistake that has one clear answer as a problem", "正解が1つに決まる局面を問題として書き出す"},
          job.problems_folder),
      row_format_option(job.format),
  };
  add_filter_options(options, job.filter);
  const bool has_work = tool.parse(
      {"Find where Go and shogi games were lost, by an engine or by the evaluations in the records.",
       "エンジンか棋譜の評価値を使って、囲碁・将棋の対局の敗因を探します。"},
      {"Exit status: 0 all well, whatever the mistakes; 1 a record could not be read, or the engine gave up "
       "on it; 2 a wrong call, an engine that does not start, or a path that cannot be read or written.",
       "終了ステータス: 0 正常（悪手の有無は問わない）、1 読めない棋譜か、エンジンが解析できなかった棋譜がある、"
       "2 指定の誤り、起動しないエンジン、または読み書きできないパスがある。"},
      std::move(options));
  job.nodes = limits.nodes;
  return has_work ? run_review(tool.request(), job) : exit_success;
}

}  // namespace

const ToolEntry review_tool{Purpose::study, {"Find where each game was lost", "対局の敗因を探す"}, review};

}  // namespace kifu::tools
