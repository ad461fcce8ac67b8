#include "run/jobs/listing.hpp"

#include "render/headline.hpp"

namespace kifu {

Listing::Listing(const Run& run, const GameFilter& filter, bool needs_legal_moves)
    : run_{run},
      filter_{filter},
      style_{run.style_of(Stream::error)},
      needs_legal_moves_{needs_legal_moves || filter.needs_replay()} {}

bool Listing::takes(const LoadedGame& game, Output& output) {
  const bool is_taken = game.record.completeness != Completeness::foreign && filter_.accepts(game.row());
  if (is_taken || game.record.completeness != Completeness::whole)
    append_reading_trouble(output.standard_error, game, style_);
  const bool is_watched = game.is_replayed && is_taken && needs_legal_moves_;
  if (const std::optional<Halt> halt = is_watched ? first_halt(game.replay) : std::nullopt) {
    append_halt(output.standard_error, game, *halt, style_);
    run_.count_halts();
  }
  if (is_taken) ++listed_;
  return is_taken;
}

int Listing::finish(const Totals& totals) const {
  const Phrase summary =
      say({"Listed {} in {}", "{1}の{0}を一覧にしました"}, label::games(listed_), label::files(totals.files));
  return run_.finish_reading(totals, summary);
}

int list_games(const RunRequest& request, const GameList& list) {
  const Run run{request, list.filter};
  const Style style = run.style_of(Stream::error);
  const RowLayout layout{list.format, list.keys, list.names_game};
  Listing listing{run, list.filter, list.needs_legal_moves};
  write_standard_output(layout.header());
  const Mapping print{[&](const LoadedGame& game, Output& output) {
    if (!listing.takes(game, output)) return;
    if (game.record.completeness == Completeness::unplayable) append_why_unread(output.standard_error, game, style);
    RowWriter rows{output.standard_output, layout, &game.raw};
    if (game.is_replayed) list.add_rows(game, rows);
  }};
  return listing.finish(run.map_each_game_of_trees(print));
}

}  // namespace kifu
