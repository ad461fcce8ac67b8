#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/scanner.hpp"
#include "filter_options.hpp"
#include "formats/format_table.hpp"
#include "run/tag_job.hpp"
#include "tool.hpp"
#include "writing_options.hpp"

namespace kifu::tools {
namespace {

std::vector<Option> options_for(TagJob& job) {
  Option format = choice_option<std::optional<TagFormat>>(
      "--format", "A move list (the default), rows of data, or the record with comments",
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
      if (tag == nullptr) throw UsageError{"there is no tag '" + id + "'; --list-tags shows them all"};
      job.only.add(tag->tag);
    } while (!list.empty());
  };
  const auto set_suggest = [&job](const std::string& value) {
    job.suggests = true;
    job.suggest_after = whole_number(value);
    if (!job.suggest_after && value != "last")
      throw UsageError{"--suggest takes the number of a move, or last, not '" + value + "'"};
  };
  using enum Language;
  std::vector<Option> options{
      format,
      choice_option<Language>("--lang", "The language of the names",
                              {{"en", english}, {"ja", japanese}, {"zh", chinese}, {"ko", korean}}, job.language),
      {"--only", "TAGS", "Only moves with one of these tags, with commas between", set_only},
      flag_option("--stats", "Count the tags, in all and by player", job.gives_statistics),
      {"--suggest", "MOVE", "List the shapes that could be played after that move, or last", set_suggest},
      flag_option("--solve", "Also tag the first move of a problem that lives or kills (slow)", job.solves),
      flag_option("--list-tags", "List the tags; with --format markdown, their diagrams too", job.lists_tags),
  };
  add_writing_options(options, job.writing);
  add_filter_options(options, job.writing.filter);
  return options;
}

int tag(Tool& tool) {
  TagJob job{.target = target_named(all_targets(), "sgf")};
  const bool has_work = tool.parse(
      fmt::format("Name the shape of every Go move: attachment, hane, knight's move and {} more.", go::tag_count - 3),
      "Exit status: 0 all well, 1 a game could not be tagged, 2 a wrong call or a path that cannot be read or written.",
      options_for(job));
  return has_work ? run_tag(tool.request(), job) : exit_success;
}

}  // namespace
}  // namespace kifu::tools

int main(int argc, char** argv) { return kifu::tools::run_main("kifu-tag", argc, argv, kifu::tools::tag); }
