#include "tool.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "base/failure.hpp"
#include "base/scanner.hpp"
#include "formats/format_table.hpp"
#include "render/svg/diagram_target.hpp"

namespace kifu::tools {
namespace {

void set_shard(Shard& shard, const std::string& value) {
  std::string_view text = value;
  const int part = whole_number(take_field(text, '/')).value_or(0);
  const int count = whole_number(text).value_or(0);
  if (part < 1 || part > count)
    throw UsageError{{"--shard takes I/N with I from 1 to N, not '{}'",
                      "--shard は I/N（I は1から N）の形で指定してください。「{}」は使えません"},
                     value};
  shard = {static_cast<std::uint64_t>(part - 1), static_cast<std::uint64_t>(count)};
}

}  // namespace

Tool::Tool(std::string name, std::span<char*> arguments)
    : arguments_{arguments},
      targets_{with_diagrams(all_targets())},
      request_{std::move(name), {.formats = all_formats(), .targets = targets_}} {}

std::vector<Option> Tool::shared_options() {
  using Value = const std::string&;
  RunOptions& run = request_.options;
  const auto set_format = [&run](Value name) {
    run.format = format_named(run.formats, name);
    if (run.format == nullptr)
      throw UsageError{{"--from takes {}, not '{}'", "--from に指定できるのは {} です。「{}」は使えません"},
                       Phrase{names_in(run.formats, ", ", " or "), names_in(run.formats, "、", "、")},
                       name};
  };
  const auto set_encoding = [&run](Value name) {
    run.settings.encoding = Encoding::labelled(name);
    if (!run.settings.encoding)
      throw UsageError{
          {"--encoding takes a charset that iconv knows, such as CP932 or windows-1251, not '{}'",
           "--encoding には CP932 など iconv が知っている文字コードを指定してください。「{}」は使えません"},
          name};
  };
  const auto set_threads = [&run](Value count) {
    run.threads = whole_number(count).value_or(0);
    if (run.threads < 1 || run.threads > 1024)
      throw UsageError{
          {"-j takes a number from 1 to 1024, not '{}'", "-j には1から1024の数を指定してください。「{}」は使えません"},
          count};
  };
  return {
      {"--files-from",
       "FILE",
       {"Read more paths from FILE (- for standard input)", "FILE（- は標準入力）からパスを追加で読む"},
       [this](Value path) { request_.file_lists.push_back(path); }},
      flag_option("-0,--null", {"Those paths are separated by NUL", "そのパスは NUL 区切り"}, request_.lists_use_nul),
      {"--games-from",
       "FILE",
       {"Only the games that JSON lines name by path and index (- for standard input)",
        "JSON の行が path と index で示す対局だけ（- は標準入力）"},
       [this](Value path) { request_.game_lists.push_back(path); }},
      {"--exclude",
       "GLOB",
       {"Skip matching paths; repeatable", "パターンに合うパスを飛ばす（複数可）"},
       [&run](Value glob) { run.inputs.excludes.add(glob); }},
      {"--shard",
       "I/N",
       {"Take only part I of N of the files", "ファイルを N 組に分けた I 番目だけを扱う"},
       [&run](Value part) { set_shard(run.inputs.shard, part); }},
      {"--from",
       "FORMAT",
       {"Read every file as this format", "すべてのファイルをこの形式として読む"},
       set_format,
       names_in(run.formats)},
      {"--encoding",
       "NAME",
       {"Read every file in this encoding", "すべてのファイルをこの文字コードで読む"},
       set_encoding,
       "UTF-8 UTF-16 CP932 EUC-JP GB18030 Big5 CP949 ISO-8859-1"},
      {"-j,--jobs", "N", {"Threads to use (default: all cores)", "使うスレッド数（既定: すべてのコア）"}, set_threads},
      choice_option<ColorChoice>(
          "--color", {"When to use colour", "色を使う条件"},
          {{"auto", ColorChoice::automatic}, {"always", ColorChoice::always}, {"never", ColorChoice::never}},
          request_.color),
      flag_option("-q,--quiet", {"No progress bar and no summary", "進行状況と集計を表示しない"}, request_.is_quiet),
  };
}

bool Tool::parse(Phrase description, const Phrase& footer, std::vector<Option> own_options) {
  Command command{request_.tool, std::move(description),
                  say({"PATH is a record, a folder, an archive, a compressed file, or - for standard input.\n{}",
                       "PATH には棋譜、フォルダ、書庫、圧縮ファイル、または標準入力を表す - を指定します。\n{}"},
                      footer),
                  std::move(own_options), language_asked_for(arguments_)};
  if (std::ranges::count(command.options, "--lang", &Option::names) == 0)
    command.options.push_back(language_option(request_.language));
  std::ranges::move(shared_options(), std::back_inserter(command.options));
  return parse_command_line(command, arguments_, request_.options.inputs.paths);
}

}  // namespace kifu::tools
