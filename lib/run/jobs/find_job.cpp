#include "run/jobs/find_job.hpp"

#include <fmt/format.h>
#include <tbb/enumerable_thread_specific.h>

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "render/find_rows.hpp"
#include "render/headline.hpp"

namespace kifu {
namespace {

struct FindRun {
  const FindJob& job;
  Style output_style;
  Style error_style;
  tbb::enumerable_thread_specific<Search> searches;
  Continuations continuations;
  std::uint64_t hits = 0;
  std::atomic<std::uint64_t> halted = 0;
};

class FindPart final : public Part {
 public:
  explicit FindPart(FindRun& run) : run_{run} {}

  void add(const LoadedGame& game) override {
    if (game.record.completeness != Completeness::whole)
      return append_why_unread(standard_error, game, run_.error_style);
    if (!game.is_replayed) return;
    auto [hit, has_met_foul] = run_.searches.local().find(game.record);
    if ((!hit && !has_met_foul) || !run_.job.filter.accepts(game.row())) return;
    if (!hit) return note_halt(game);
    if (!run_.job.lists_continuations) append_hit(standard_output, game, *hit, run_.job.format, run_.output_style);
    found_.push_back({std::move(*hit), game.record.info.result.winner, game.record.info.date});
  }

  void finish() override {
    for (const auto& [hit, winner, date] : found_) run_.continuations.add(hit, winner, date);
    run_.hits += found_.size();
  }

 private:
  void note_halt(const LoadedGame& game) {
    const std::optional<Halt> halt = first_halt(game.replay, {run_.job.search.follows_variations});
    if (!halt) return;
    append_halt(standard_error, game, *halt, run_.error_style);
    ++run_.halted;
  }

  struct Found {
    Hit hit;
    Winner winner;
    std::optional<Date> date;
  };

  FindRun& run_;
  std::vector<Found> found_;
};

}  // namespace

int run_find(const RunRequest& request, const FindJob& job) {
  const Query query = read_query(job.query, request.options.formats);
  Run run{request};
  job.filter.check();
  FindRun find{job, run.style_of(Stream::output), run.style_of(Stream::error),
               tbb::enumerable_thread_specific<Search>{std::cref(query), job.search}};
  // Most games have no hit, and then one walk is all that they cost.
  run.options().settings.is_worth_replaying = [&find](const Record& record) {
    return find.searches.local().may_find(record);
  };
  if (!job.lists_continuations) write_standard_output(hit_header(job.format));
  const Totals totals = run.read_games([&find] { return std::make_unique<FindPart>(find); });
  run.expect_records(totals);
  if (job.lists_continuations || job.format == RowFormat::text)
    write_standard_output(
        (job.lists_continuations || find.hits == 0 ? "" : "\n") +
        continuations_as(job.format, query, find.continuations.commonest_first(), find.output_style.language));
  const Phrase summary = say({"Found {} among {} in {}", "{2}の{1}局から{0}が見つかりました"}, label::games(find.hits),
                             totals.games, label::files(totals.files));
  return run.finish_reading(totals, with_halts(summary, find.halted));
}

}  // namespace kifu
