#include "convert/converter.hpp"
#include "filter_options.hpp"
#include "format_table.hpp"
#include "output/tag_list.hpp"
#include "output/tag_output.hpp"
#include "output/tag_statistics.hpp"
#include "summary/summary.hpp"
#include "text/scanner.hpp"
#include "writing_run.hpp"

namespace kifu::tools {
namespace {

enum class TagFormat : std::uint8_t { text, jsonl, csv, sgf, markdown };

struct Settings {
  TagFormat format = TagFormat::text;
  bool has_format = false;
  Language language = Language::english;
  go::TagSet only;
  bool gives_statistics = false;
  bool lists_tags = false;
  bool suggests = false;
  /// Nothing for the end of the main line.
  std::optional<int> suggest_after;
  WritingOptions writing;

  RowFormat row_format() const { return static_cast<RowFormat>(format); }
};

std::vector<Option> options_for(Settings& settings) {
  Option format =
      choice_option<TagFormat>("--format", "A move list (the default), rows of data, or the record with comments",
                               {{"text", TagFormat::text},
                                {"jsonl", TagFormat::jsonl},
                                {"csv", TagFormat::csv},
                                {"sgf", TagFormat::sgf},
                                {"markdown", TagFormat::markdown}},
                               settings.format);
  format.value_name = "text|jsonl|csv|sgf";
  format.action = [&settings, choose = format.action](const std::string& value) {
    choose(value);
    settings.has_format = true;
  };
  const auto set_only = [&settings](const std::string& value) {
    std::string_view list = value;
    do {
      const std::string id{trim(take_field(list, ','))};
      const go::TagInfo* tag = go::tag_named(id);
      if (tag == nullptr) throw UsageError{"there is no tag '" + id + "'; --list-tags shows them all"};
      settings.only.add(tag->tag);
    } while (!list.empty());
  };
  const auto set_suggest = [&settings](const std::string& value) {
    settings.suggests = true;
    settings.suggest_after = whole_number(value);
    if (!settings.suggest_after && value != "last")
      throw UsageError{"--suggest takes the number of a move, or last, not '" + value + "'"};
  };
  using enum Language;
  std::vector<Option> options{
      format,
      choice_option<Language>("--lang", "The language of the names",
                              {{"en", english}, {"ja", japanese}, {"zh", chinese}, {"ko", korean}}, settings.language),
      {"--only", "TAGS", "Only moves with one of these tags, with commas between", set_only},
      flag_option("--stats", "Count the tags, in all and by player", settings.gives_statistics),
      {"--suggest", "MOVE", "List the shapes that could be played after that move, or last", set_suggest},
      flag_option("--list-tags", "List the tags; with --format markdown, their diagrams too", settings.lists_tags),
  };
  add_destination_options(options, settings.writing.destination);
  add_filter_options(options, settings.writing.filter);
  return options;
}

/// Checks that the options fit together, and fills in what follows from them.
void complete(Settings& settings) {
  constexpr std::array<std::string_view, 4> extensions{"txt", "jsonl", "csv", "sgf"};
  DestinationOptions& destination = settings.writing.destination;
  const auto* by_name =
      std::ranges::find(extensions, lowered(destination.file.substr(destination.file.rfind('.') + 1)));
  if (!settings.has_format && by_name != extensions.end())
    settings.format = static_cast<TagFormat>(by_name - extensions.begin());
  if (settings.format == TagFormat::markdown) throw UsageError{"--format markdown is for --list-tags"};
  if (settings.gives_statistics && settings.suggests) throw UsageError{"give --stats or --suggest, not both"};
  if (settings.format == TagFormat::sgf && (settings.gives_statistics || settings.suggests))
    throw UsageError{"--stats and --suggest write text, jsonl or csv"};
  if (settings.gives_statistics && !destination.folder.empty())
    throw UsageError{"--stats gives one result; write it with -o"};
  if (settings.suggests && settings.only.empty()) {
    for (const go::Tag tag : {go::Tag::attachment, go::Tag::diagonal, go::Tag::knight_move, go::Tag::one_point_jump})
      settings.only.add(tag);
  }
  destination.extension = extensions.at(static_cast<std::size_t>(settings.format));
  destination.separator = "";
  if (!settings.gives_statistics) destination.header = TagRows::header(settings.row_format());
  settings.writing.only_game = GameKind::go;
}

/// One thread's work on games.
class Worker {
 public:
  explicit Worker(const Settings& settings)
      : settings_{settings}, writer_{*std::ranges::find(all_targets(), "sgf", &Target::name), {}, all_formats()} {}

  Conversion render(const JudgedGame& game, bool replaces_its_file) {
    if (settings_.format == TagFormat::sgf) return annotate(game, replaces_its_file);
    Conversion result;
    const go::Game& record = game.record.go;
    TagRows rows{game, settings_.row_format(), settings_.language, result.bytes};
    if (settings_.gives_statistics) {
      statistics_.add(game.record, tagger_);
    } else if (!settings_.suggests) {
      tagger_.tag(record, [&](const go::TaggedMove& tagged) {
        if (is_wanted(tagged)) rows.add(tagged);
      });
    } else if (const int move = settings_.suggest_after.value_or(count_main_line_moves(game.record));
               const std::optional<go::Suggestions> found = tagger_.suggest(record, move, settings_.only)) {
      rows.add(*found, move, settings_.only);
    } else {
      result.refusal = fmt::format("the main line does not have {} legal moves", move);
    }
    return result;
  }

  TagStatistics& statistics() { return statistics_; }

 private:
  bool is_wanted(const go::TaggedMove& tagged) const {
    return settings_.only.empty() || tagged.naming.set.meets(settings_.only);
  }

  Conversion annotate(const JudgedGame& game, bool replaces_its_file) {
    std::vector<std::string> names(game.record.go.tree.size());
    tagger_.tag(game.record.go, [&](const go::TaggedMove& tagged) {
      if (is_wanted(tagged)) names[tagged.node] = describe(tagged.naming, settings_.language);
    });
    return writer_.convert(game, replaces_its_file, names);
  }

  const Settings& settings_;
  go::Tagger tagger_;
  GameWriter writer_;
  TagStatistics statistics_;
};

int tag(Tool& tool) {
  Settings settings;
  if (!tool.parse("Name the shape of every Go move: attachment, hane, knight's move and 57 more.",
                  "Exit status: 0 all well, 1 a game could not be tagged, 2 a wrong call or a path that cannot be read "
                  "or written.",
                  options_for(settings))) {
    return exit_success;
  }
  if (settings.lists_tags) {
    if (settings.format == TagFormat::sgf) throw UsageError{"--list-tags writes text, jsonl, csv or markdown"};
    write_standard_output(settings.format == TagFormat::markdown ? tags_as_markdown()
                                                                 : list_tags(settings.row_format()));
    return exit_success;
  }
  complete(settings);
  tbb::enumerable_thread_specific<Worker> workers{std::cref(settings)};
  const auto closing_text = [&] {
    TagStatistics all;
    for (Worker& worker : workers) all.take_over(worker.statistics());
    return settings.gives_statistics ? all.render(settings.row_format(), settings.language, settings.only) : "";
  };
  return write_games(
      tool, settings.writing,
      {"Tagged",
       [&](const JudgedGame& game, bool replaces_its_file) { return workers.local().render(game, replaces_its_file); },
       closing_text});
}

}  // namespace
}  // namespace kifu::tools

int main(int argc, char** argv) { return kifu::tools::run_main("kifu-tag", argc, argv, kifu::tools::tag); }
