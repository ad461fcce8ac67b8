#include "run/jobs/listing.hpp"

#include "document/locator.hpp"
#include "render/headline.hpp"

namespace kifu {
namespace {

/// Illegal moves are not among it.
void append_reading_trouble(std::string& out, const LoadedGame& game, const Style& style) {
  Locator locator{game};
  for (const Finding& finding : game.all_findings) {
    const bool is_doubt = !finding.is_hidden && finding.rule == &rules::encoding;
    if (stops_reading(finding) || finding.rule == &rules::unsupported_game || is_doubt)
      append_headline(out, game.raw.path, finding, locator.location_of(finding.span), style, finding.rule->severity);
  }
}

}  // namespace

bool needs_replay(const NamedColumn& named) {
  return is_one_of(named.column().name, {"final", "opening", "black_opening", "white_opening", "own_opening",
                                         "black_castle", "white_castle", "own_castle"});
}

Listing::Listing(const Run& run, const GameFilter& filter, bool needs_legal_moves)
    : run_{run}, filter_{filter}, style_{run.style_of(Stream::error)} {
  GameFilter others = filter;
  const bool selects_by_replay =
      std::erase_if(others.conditions, [](const Condition& each) { return needs_replay(each.column()); }) > 0;
  if (selects_by_replay || needs_legal_moves) watched_ = std::move(others);
}

bool Listing::takes(const LoadedGame& game, Output& output) {
  const bool is_taken = game.record.completeness != Completeness::foreign && filter_.accepts(game.row());
  if (is_taken || game.record.completeness != Completeness::whole)
    append_reading_trouble(output.standard_error, game, style_);
  const bool is_watched = game.is_replayed && watched_ && watched_->accepts(game.row());
  if (const std::optional<Halt> halt = is_watched ? first_halt(game.replay) : std::nullopt) {
    append_halt(output.standard_error, game, *halt, style_);
    ++halted_;
  }
  if (is_taken) ++listed_;
  return is_taken;
}

int Listing::finish(const Totals& totals) const {
  const Phrase summary =
      say({"Listed {} in {}", "{1}の{0}を一覧にしました"}, label::games(listed_), label::files(totals.files));
  return run_.finish_reading(totals, with_halts(summary, halted_));
}

int list_games(const RunRequest& request, const GameList& list) {
  list.filter.check();
  const Run run{request};
  const Style style = run.style_of(Stream::error);
  const RowLayout layout{list.format, list.keys, list.names_game};
  Listing listing{run, list.filter, list.needs_legal_moves};
  write_standard_output(layout.header());
  return listing.finish(run.map_games(Mapping{[&](const LoadedGame& game, Output& output) {
    if (!listing.takes(game, output)) return;
    if (game.record.completeness == Completeness::unplayable) append_why_unread(output.standard_error, game, style);
    RowWriter rows{output.standard_output, layout, &game.raw};
    if (game.is_replayed) list.add_rows(game, rows);
  }}));
}

}  // namespace kifu
