#include "base/failure.hpp"
#include "base/scanner.hpp"
#include "filter_options.hpp"
#include "run/jobs/convert_job.hpp"
#include "tool.hpp"
#include "writing_options.hpp"

namespace kifu::tools {
namespace {

std::vector<Option> options_for(ConvertJob& job, Targets targets) {
  using Value = const std::string&;

  Strip& strip = job.write.strip;
  const auto set_target = [&job, targets](Value name) {
    job.target = target_named(targets, lowered(name));
    if (job.target == nullptr)
      throw UsageError{{"--to takes {}, not '{}'", "--to に指定できるのは {} です。「{}」は使えません"},
                       Phrase{names_in(targets, ", ", " or "), names_in(targets, "、", "、")},
                       name};
  };
  const auto set_encoding = [&job](Value name) {
    job.encoding = Encoding::labelled(name);
    if (job.encoding) return;
    throw UsageError{{"--output-encoding takes a charset that iconv knows, not '{}'",
                      "--output-encoding の「{}」は iconv が知らない文字コードです"},
                     name};
  };
  const auto set_strip = [&strip](Value value) {
    std::string_view list = value;
    do {
      if (const std::string part{trim(take_field(list, ','))}; !strip.add(part))
        throw UsageError{{"--strip takes comments, times, bookmarks or variations, not '{}'",
                          "--strip に指定できるのは comments、times、bookmarks、variations です。「{}」は使えません"},
                         part};
    } while (!list.empty());
  };
  const auto set_figure = [&job](Value value) {
    std::string_view range = value;
    const std::optional<int> first = whole_number(take_field(range, '-'));
    if (!first || !whole_number(range))
      throw UsageError{{"--figure takes two move numbers, such as 1-50, not '{}'",
                        "--figure には 1-50 のように手数を2つ指定してください。「{}」は使えません"},
                       value};
    job.write.figure = {*first, *whole_number(range)};
  };
  std::vector<Option> options{
      {"--to",
       "FORMAT",
       {names_in(targets, ", ", " or "), "書き出す形式: " + names_in(targets, "、", "、")},
       set_target,
       names_in(targets)},
      flag_option("--split", {"With -d, write a file for each game", "-d と併用し、1局ずつ別のファイルに書き出す"},
                  job.writing.destination.splits),

      flag_option("--strict", {"Fail a game that would lose anything", "何かが失われる対局は失敗とする"},
                  job.write.is_strict),
      {"--output-encoding",
       "NAME",
       {"Instead of CP932 for kif and ki2, and UTF-8 for the rest",
        "出力の文字コード（既定: kif と ki2 は CP932、ほかは UTF-8）"},
       set_encoding},
      choice_option<bool>("--csa-version", {"Which CSA to write (default: 2.2)", "書き出す CSA の版（既定: 2.2）"},
                          {{"2.2", false}, {"3.0", true}}, job.write.csa_v3),
      count_option(
          "--move",
          {"For sfen, bod and svg: the position after N moves (default: the last, or for svg a problem's start)",
           "sfen、bod、svg で、N手目の局面にする（既定: 最終局面。問題の svg は開始局面）"},
          job.write.move),
      {"--figure",
       "FIRST-LAST",
       {"For svg: a Go figure with these moves numbered, such as 1-50",
        "svg で、この範囲の手に番号を付けた囲碁の譜にする（例: 1-50）"},
       set_figure},
      flag_option("--monochrome", {"For svg: black and white, as in a book", "svg を、本のような白黒の図にする"},
                  job.write.is_monochrome),
      flag_option("--with-evaluation",
                  {"For hcpe and psv: only moves that have an evaluation", "hcpe と psv で、評価値のある手だけにする"},
                  job.write.needs_evaluation),
      count_option(
          "--skip-moves",
          {"For hcpe and psv: leave out the first N moves of each game", "hcpe と psv で、各対局の最初のN手を除く"},
          job.write.skipped_moves),
      flag_option("--unique-positions",
                  {"For hcpe and psv: write each position only the first time",
                   "hcpe と psv で、同じ局面は最初の1回だけ書き出す"},
                  job.writing.has_unique_positions),
      flag_option("--main-line", {"Leave out variations", "変化を除く"}, strip.variations),
      {"--strip",
       "LIST",
       {"Leave out comments, times, bookmarks or variations",
        "コメント (comments)、消費時間 (times)、しおり (bookmarks)、変化 (variations) を除く"},
       set_strip,
       "comments times bookmarks variations"},
      flag_option("--skip-invalid",
                  {"Leave out games with an error or a recorded foul", "エラーや反則のある対局を除く"},
                  job.writing.skips_invalid),
      flag_option("--unique", {"Leave out, and list, games that came before", "重複した対局を除き、その一覧を示す"},
                  job.writing.is_unique),
      flag_option("--merge",
                  {"Write one record for each group of copies, with all that they hold",
                   "同じ対局の写しを、内容をすべて含む1つの棋譜にまとめる"},
                  job.writing.merges),
      text_option("--into", "DIR",
                  {"With --merge, add to this archive: known games gain from their copies, and new ones get files",
                   "--merge と併用し、この棋譜集に取り込む。収録済みの対局には内容を加え、新しい対局はファイルにする"},
                  job.archive),
      flag_option("--dry-run",
                  {"With --into, list what would change, and write nothing",
                   "--into と併用し、変更内容を表示するだけで書き込まない"},
                  job.writing.destination.is_dry_run),
      flag_option("--split-variations",
                  {"Write a record for each branch at the root", "開始局面の分岐ごとに1つの棋譜にする"},
                  job.writing.splits_variations),
      flag_option("--orient",
                  {"Turn each Go game so that it opens at the top right", "囲碁の初手が右上になるように盤を回す"},
                  job.writing.orients),
      {"--name",
       "TEMPLATE",
       {"With -d, name a file for each game from columns, as in {date}-{black}-{white}",
        "-d と併用し、{date}-{black}-{white} のように列からファイル名を付ける"},
       [&job](Value text) { job.writing.destination.name.emplace(text); }},
  };
  add_writing_options(options, job.writing);
  add_filter_options(options, job.writing.filter);
  return options;
}

int convert(Tool& tool) {
  ConvertJob job;
  const bool has_work = tool.parse(
      {"Convert, merge and split Go and shogi records, remove duplicates, and say what the new format cannot hold.",
       "囲碁・将棋の棋譜を変換、統合、分割、整理し、新しい形式で失われるものを知らせます。"},
      {"Exit status: 0 all well, 1 a game could not be converted, 2 a wrong call or a path that cannot be "
       "read or written.",
       "終了ステータス: 0 正常、1 変換できない対局がある、2 指定の誤りか、読み書きできないパスがある。"},
      options_for(job, tool.request().options.targets));
  return has_work ? run_convert(tool.request(), job) : exit_success;
}

}  // namespace

const ToolEntry convert_tool{
    Purpose::tidy, {"Convert, merge and split records", "棋譜を変換、統合、分割する"}, convert};

}  // namespace kifu::tools
