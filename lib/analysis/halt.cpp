#include "analysis/halt.hpp"

#include "record/rules/fouls.hpp"

namespace kifu {

std::optional<Halt> first_halt(const Replay& game, Reach reach) {
  const Record& record = game.record();
  if (!game.has_played()) return Halt{.span = record.shogi.start_span, .is_position = true};
  std::optional<Halt> first;
  const auto is_first = [&](int variation, bool is_allowed) {
    return !first && (variation == 0 || reach.follows_variations) && !(is_allowed && reach.plays_allowed_fouls);
  };
  if (!game.has_fouls()) return first;
  if (record.game == GameKind::go) {
    go::for_each_foul(game, [&](const go::Ply& ply, const go::Foul& foul) {
      const bool is_setup = foul.setup != nullptr;
      if (is_first(ply.variation, foul.is_allowed) &&
          (is_setup || ply.variation > 0 || !go::ends_game_by_foul(record, ply.node)))
        first = {ply.number, ply.variation, is_setup ? foul.setup->span : record.go.tree[ply.node].span, is_setup};
    });
  } else {
    shogi::for_each_foul(game, [&](const shogi::Ply& ply, const shogi::Foul& foul) {
      if (is_first(ply.variation, foul.is_allowed) && !is_recorded_foul(record.shogi, ply, foul))
        first = {ply.number, ply.variation, record.shogi.tree[ply.node].span};
    });
  }
  return first;
}

}  // namespace kifu
