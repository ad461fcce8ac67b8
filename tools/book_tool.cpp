#include "filter_options.hpp"
#include "run/jobs/book_job.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

int book(Tool& tool) {
  BookJob job;
  std::vector<Option> options{
      text_option(
          "-o,--output", "FILE",
          {"Write this file; its extension can give the format", "このファイルに書き出す（形式は拡張子でも決まる）"},
          job.file),
      flag_option("--force", {"Overwrite the file if it exists", "既存のファイルを上書きする"}, job.overwrites),
      choice_option("--format",
                    {"An outline (the default), rows, YaneuraOu's book, or a tree with comments",
                     "一覧（既定）、JSONの行、やねうら王の定跡、またはコメント付きの変化図"},
                    book_formats(), job.format),
      count_option("--depth", {"How many moves of each game to take (default: 30)", "各対局から取る手数（既定: 30）"},
                   job.depth),
      count_option("--min-games",
                   {"Keep a move that at least this many games have played (default: 2)",
                    "この局数以上に現れた手だけを残す（既定: 2）"},
                   job.least_games),
      {"--position",
       "POSITION",
       {"Start here: FILE@MOVE, a list of moves, SFEN, or Go rows",
        "この局面から始める（ファイル@手数、指し手の列、SFEN、囲碁の行）"},
       [&job](const std::string& position) { job.position = position; }},
      flag_option("--corner",
                  {"Go: a joseki tree of all corners, whatever their colours and orientation",
                   "囲碁: 色と向きを問わず、すべての隅から定石の木を作る"},
                  job.is_corner),
  };
  add_filter_options(options, job.filter);
  const bool has_work = tool.parse(
      {"Make an opening book or a joseki tree from the Go or shogi games that were played.",
       "囲碁・将棋の実戦譜から、定跡・定石の木を作ります。"},
      {"Exit status: 0 all well; 1 a record could not be read, or the book would be empty; 2 a wrong call, or a path "
       "that cannot be read or written.",
       "終了ステータス: 0 正常、1 読めない棋譜があるか、定跡が空になる、2 指定の誤りか、読み書きできないパスがある。"},
      std::move(options));
  return has_work ? run_book(tool.request(), job) : exit_success;
}

}  // namespace

const ToolEntry book_tool{Purpose::study, {"Make an opening book or a joseki tree", "定跡・定石の木を作る"}, book};

}  // namespace kifu::tools
