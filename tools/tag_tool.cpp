
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/failure.hpp"
#include "base/scanner.hpp"
#include "filter_options.hpp"
#include "formats/format_table.hpp"
#include "run/jobs/tag_job.hpp"
#include "tool.hpp"
#include "writing_options.hpp"

namespace kifu::tools {
namespace {

std::vector<Option> options_for(TagJob& job, std::optional<Language>& language) {
  Option format =
      choice_option<std::optional<TagFormat>>("--format",
                                              {"A move list (the default), rows of data, or the record with comments",
                                               "着手の一覧（既定）、データの行、またはコメント付きの棋譜"},
                                              {{"text", TagFormat::text},
                                               {"jsonl", TagFormat::jsonl},
                                               {"csv", TagFormat::csv},
                                               {"sgf", TagFormat::record},
                                               {"markdown", TagFormat::markdown}},
                                              job.format);
  format.value_name = "text|jsonl|csv|sgf";
  const auto set_only = [&job](const std::string& value) {
    std::string_view list = value;
    do {
      const std::string id{trim(take_field(list, ','))};
      const go::TagInfo* tag = go::tag_named(id);
      if (tag == nullptr)
        throw UsageError{{"there is no tag '{}'; --list-tags shows them all",
                          "タグ「{}」はありません。一覧は --list-tags で見られます"},
                         id};
      job.only.add(tag->tag);
    } while (!list.empty());
  };
  const auto set_suggest = [&job](const std::string& value) {
    job.suggests = true;
    job.suggest_after = whole_number(value);
    if (!job.suggest_after && value != "last")
      throw UsageError{{"--suggest takes the number of a move, or last, not '{}'",
                        "--suggest には手数か last を指定してください。「{}」は使えません"},
                       value};
  };
  using enum Language;
  std::vector<Option> options{
      format,
      choice_option<std::optional<Language>>("--lang", {"The language of the names", "名前の言語"},
                                             {{"en", english}, {"ja", japanese}, {"zh", chinese}, {"ko", korean}},
                                             language),
      {"--only",
       "TAGS",
       {"Only moves with one of these tags, with commas between", "これらのタグ（コンマ区切り）が付く手だけ"},
       set_only},
      flag_option("--stats", {"Count the tags, in all and by player", "タグを全体と対局者別に数える"},
                  job.gives_statistics),
      {"--suggest",
       "MOVE",
       {"List the shapes that could be played after that move, or last",
        "その手（last は最終手）の次に打てる形を列挙する"},
       set_suggest},
      flag_option("--solve",
                  {"Also tag the first move of a problem that lives or kills (slow)",
                   "詰碁の初手に、活きる手・殺す手のタグも付ける（低速）"},
                  job.solves),
      flag_option("--list-tags",
                  {"List the tags; with --format markdown, their diagrams too",
                   "タグの一覧を示す（--format markdown では図も）"},
                  job.lists_tags),
  };
  add_writing_options(options, job.writing);
  add_filter_options(options, job.writing.filter);
  return options;
}

int tag(Tool& tool) {
  TagJob job{.target = target_named(all_targets(), "sgf")};
  const bool has_work = tool.parse(
      say({"Name the shape of every Go move: attachment, hane, knight's move and {} more.",
           "囲碁の着手すべてに、ツケ、ハネ、ケイマほか{}種類の形の名前を付けます。"},
          go::tag_count - 3),
      {"Exit status: 0 all well, 1 a game could not be tagged, 2 a wrong call or a path that cannot be read or "
       "written.",
       "終了ステータス: 0 正常、1 タグを付けられない対局がある、2 指定の誤りか、読み書きできないパスがある。"},
      options_for(job, tool.language()));
  return has_work ? run_tag(tool.request(), job) : exit_success;
}

}  // namespace

const ToolEntry tag_tool{Purpose::study, {"Name the shape of each Go move", "囲碁の着手に形の名前を付ける"}, tag};

}  // namespace kifu::tools
