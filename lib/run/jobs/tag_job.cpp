#include "run/jobs/tag_job.hpp"

#include <tbb/enumerable_thread_specific.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/names/life_names.hpp"
#include "base/failure.hpp"
#include "record/nodes.hpp"
#include "render/tag_list.hpp"
#include "render/tag_rows.hpp"
#include "render/tag_statistics.hpp"

namespace kifu {
namespace {

RowFormat row_format_of(const TagJob& job) { return static_cast<RowFormat>(job.format.value_or(TagFormat::text)); }

/// Checks that the options fit together, and fills in what follows from them.
void complete(TagJob& job) {
  const std::array<std::string_view, 4> extensions{"txt", "jsonl", "csv", job.target->name};
  DestinationOptions& destination = job.writing.destination;
  const auto by_name = std::ranges::find(extensions, destination.extension_of_file());
  const TagFormat format = job.format.value_or(
      by_name == extensions.end() ? TagFormat::text : static_cast<TagFormat>(by_name - extensions.begin()));
  job.format = format;
  if (format == TagFormat::markdown)
    throw UsageError{{"--format markdown is for --list-tags", "--format markdown は --list-tags 用です"}};
  if (job.gives_statistics && job.suggests)
    throw UsageError{{"give --stats or --suggest, not both", "--stats と --suggest は併用できません"}};
  if (format == TagFormat::record && (job.gives_statistics || job.suggests))
    throw UsageError{{"--stats and --suggest write text, jsonl or csv",
                      "--stats と --suggest の出力は text、jsonl、csv のどれかです"}};
  if (job.solves && (job.gives_statistics || job.suggests))
    throw UsageError{
        {"--solve does not work with --stats or --suggest", "--solve は --stats や --suggest とは併用できません"}};
  if (!job.solves && (job.only.has(go::Tag::lives) || job.only.has(go::Tag::kills)))
    throw UsageError{{"the tags lives and kills need --solve", "lives と kills のタグには --solve が必要です"}};
  if (job.gives_statistics && !destination.folder.empty())
    throw UsageError{
        {"--stats gives one result; write it with -o", "--stats の結果は1つです。-o で書き出してください"}};
  if (job.suggests && job.only.empty()) {
    for (const go::Tag tag : {go::Tag::attachment, go::Tag::diagonal, go::Tag::knight_move, go::Tag::one_point_jump})
      job.only.add(tag);
  }
  destination.extension = extensions.at(static_cast<std::size_t>(format));
  destination.separator = "";
  if (format != TagFormat::record && !job.gives_statistics) destination.header = TagRows::header(row_format_of(job));
  job.writing.only_game = GameKind::go;
}

/// One thread's work on games.
class TagWorker {
 public:
  TagWorker(const TagJob& job, Formats formats)
      : job_{job},
        writer_{*job.target, {.strip = {.is_line_of_tagger = go::is_line_of_tagger}}, formats},
        statistics_{job.writing.filter.players} {}

  Conversion render(const LoadedGame& game, bool replaces_its_file) {
    Conversion result = job_.format == TagFormat::record ? annotate(game, replaces_its_file) : list(game);
    if (!job_.suggests) result.halt = first_halt(game.replay, {.follows_variations = true});
    return result;
  }

  TagStatistics& statistics() { return statistics_; }

 private:
  Conversion list(const LoadedGame& game) {
    Conversion result;
    const go::Game& record = game.record.go;
    TagRows rows{game, row_format_of(job_), job_.language, result.bytes};
    if (job_.gives_statistics) {
      statistics_.add(game.record, tagger_);
    } else if (!job_.suggests) {
      const std::array<bool, 2> is_chosen = chosen_sides(game.record, job_.writing.filter.players);
      for_each_wanted(record, [&](const go::TaggedMove& tagged) {
        if (is_chosen[index_of(tagged.move.color)]) rows.add(tagged);
      });
    } else if (const int move = job_.suggest_after.value_or(count_main_line_moves(game.record));
               const std::optional<go::Suggestions> found = tagger_.suggest(record, move, job_.only)) {
      rows.add(*found, move, job_.only);
    } else {
      result.refusal = say({"the main line does not have {} legal moves", "本譜に合法な手が{}手ありません"}, move);
    }
    return result;
  }

  void for_each_wanted(const go::Game& game, const auto& visit) {
    tagger_.tag(game, [&](go::TaggedMove tagged) {
      if (job_.solves) add_life_tag(game, tagged, solver_);
      if (job_.only.empty() || tagged.naming.set.meets(job_.only)) visit(tagged);
    });
  }

  Conversion annotate(const LoadedGame& game, bool replaces_its_file) {
    std::vector<std::string> names(game.record.go.tree.size());
    for_each_wanted(game.record.go,
                    [&](const go::TaggedMove& tagged) { names[tagged.node] = describe(tagged.naming, job_.language); });
    return writer_.convert(game, replaces_its_file, names);
  }

  const TagJob& job_;
  go::Tagger tagger_;
  go::LifeSolver solver_;
  GameWriter writer_;
  TagStatistics statistics_;
};

}  // namespace

int run_tag(const RunRequest& request, TagJob job) {
  if (job.lists_tags) {
    if (job.format == TagFormat::record)
      throw UsageError{{"--list-tags writes text, jsonl, csv or markdown",
                        "--list-tags の出力は text、jsonl、csv、markdown のどれかです"}};
    write_standard_output(job.format == TagFormat::markdown ? tags_as_markdown() : list_tags(row_format_of(job)));
    return exit_success;
  }
  complete(job);
  // Rows of data and tagged records do not follow the locale.
  job.language = request.language.value_or(job.format == TagFormat::text ? locale_language() : Language::english);
  tbb::enumerable_thread_specific<TagWorker> workers{std::cref(job), request.options.formats};
  const auto render = [&workers](const LoadedGame& game, bool replaces_its_file) {
    return workers.local().render(game, replaces_its_file);
  };
  const auto closing_text = [&] {
    TagStatistics all{job.writing.filter.players};
    for (TagWorker& worker : workers) all.take_over(worker.statistics());
    return job.gives_statistics ? all.render(row_format_of(job), job.language, job.only) : "";
  };
  WritingOptions writing = job.writing;
  writing.destination.stripped.is_line_of_tagger = go::is_line_of_tagger;
  return write_games(request, writing, {{"tagged", "タグ付け"}, render, closing_text});
}

}  // namespace kifu
