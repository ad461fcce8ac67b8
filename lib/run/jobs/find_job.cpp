#include "run/jobs/find_job.hpp"

#include <tbb/enumerable_thread_specific.h>

#include <atomic>
#include <cstdint>
#include <optional>

#include "record/games_in_tree.hpp"
#include "render/find_rows.hpp"
#include "render/headline.hpp"

namespace kifu {
namespace {

struct Found {
  std::vector<Sequel> sequels;
  GameFacts game;
};

class FindRun {
 public:
  FindRun(const Run& run, const FindJob& job, const Query& query)
      : job_{job},
        style_{run.style_of(Stream::output)},
        error_style_{run.style_of(Stream::error)},
        searches_{std::cref(query), job.search} {}

  bool may_find(const Record& record) { return searches_.local().may_find(record); }
  std::uint64_t halted() const { return halted_; }

  /// On any thread.
  std::optional<Found> search(const LoadedGame& game, Output& output) {
    if (game.record.completeness != Completeness::whole) append_why_unread(output.standard_error, game, error_style_);
    if (!game.is_replayed) return std::nullopt;
    auto [hit, sequels, has_met_foul] = searches_.local().find(game.record, job_.counts_continuations());
    if ((!hit && !has_met_foul) || !job_.filter.accepts(game.row())) return std::nullopt;
    const bool may_have_missed = has_met_foul && (!hit || job_.counts_continuations());
    if (const auto halt = may_have_missed ? first_halt(game.replay, {job_.search.follows_variations}) : std::nullopt) {
      append_halt(output.standard_error, game, *halt, error_style_);
      ++halted_;
    }
    if (!hit) return std::nullopt;
    if (!job_.lists_continuations) append_hit(output.standard_output, game, *hit, job_.format, style_);
    return Found{std::move(sequels), GameFacts{game.record.info}};
  }

 private:
  const FindJob& job_;
  Style style_;
  Style error_style_;
  tbb::enumerable_thread_specific<GameSearch> searches_;
  std::atomic<std::uint64_t> halted_ = 0;
};

}  // namespace

int run_find(const RunRequest& request, const FindJob& job) {
  const Query query = read_query(job.query, request.options.formats);
  Run run{request, job.filter};
  FindRun find{run, job, query};
  // Most games have no hit, and then one walk is all that they cost.
  run.options().settings.is_worth_replaying = [&](const Record& record) {
    return find.may_find(record) || (job.lists_continuations && !games_in_tree(record).empty());
  };
  if (!job.lists_continuations) write_standard_output(hit_header(job.format));
  Continuations continuations;
  std::uint64_t hits = 0;
  const auto take = [&](const Found& found, Output&) {
    continuations.add(found.sequels, found.game);
    ++hits;
  };
  const Mapping mapping{std::bind_front(&FindRun::search, &find), take};
  const Totals totals = job.lists_continuations ? run.map_each_game_of_trees(mapping) : run.map_games(mapping);
  run.expect_records(totals);
  if (job.counts_continuations())
    write_standard_output((job.lists_continuations || hits == 0 ? "" : "\n") +
                          continuations_as(job.format, query, continuations.commonest_first(), run.options().language));
  const Phrase summary = say({"Found {} among {} in {}", "{2}の{1}局から{0}が見つかりました"}, label::games(hits),
                             totals.games, label::files(totals.files));
  run.count_halts(find.halted());
  return run.finish_reading(totals, summary);
}

}  // namespace kifu
