#include "formats/usi/writer.hpp"

#include <fmt/format.h>

#include "board/shogi/sfen.hpp"
#include "formats/shogi_writing.hpp"

namespace kifu::usi {

bool write(const Writing& writing) {
  const shogi::Game& game = writing.record.shogi;
  const bool is_startpos = shogi::starts_even(game) && game.moves_before == 0;
  writing.out += is_startpos ? "position startpos"
                             : fmt::format("position sfen {} {}", to_sfen(game.start), game.moves_before + 1);
  const auto& tree = writing.resolved.tree();
  for (NodeId id = tree[root_node].first_child; id != no_node && tree[id].step.is_move(); id = tree[id].first_child) {
    const shogi::Entry& entry = tree[id].step;
    if (entry.lacks_origin || (entry.move.is_drop() && is_promoted(entry.move.kind_after())))
      return writing.refuse_move(entry);
    writing.out.append(entry.number == 1 ? " moves " : " ").append(to_usi(entry.move));
  }
  writing.out += '\n';
  shogi::count_all_but_moves(writing);
  return true;
}

std::optional<ChosenPosition> choose_position(const Writing& writing) {
  ChosenPosition chosen{writing.record.shogi.start};
  const auto& tree = writing.resolved.tree();
  int moves = 0;
  for (NodeId id = tree[root_node].first_child; id != no_node && tree[id].step.is_move(); id = tree[id].first_child) {
    const shogi::Entry& entry = tree[id].step;
    ++moves;
    if (moves > writing.options.move.value_or(moves)) continue;
    // A move whose piece is not there leads to no position that the record could mean.
    if (entry.lacks_origin ||
        (entry.move.from && chosen.position.at(entry.move.from) != shogi::Piece{entry.side, entry.move.kind})) {
      writing.refuse_move(entry);
      return std::nullopt;
    }
    chosen.position.set_to_move(entry.side);
    chosen.position.force(entry.move, false);
  }
  if (writing.options.move > moves) {
    writing.skip(Skip::too_short);
    return std::nullopt;
  }
  chosen.moves_played = writing.record.shogi.moves_before + writing.options.move.value_or(moves);
  if (!writing.options.move) writing.losses.add(Loss::move, static_cast<std::uint64_t>(moves));
  shogi::count_all_but_moves(writing);
  return chosen;
}

bool write_sfen(const Writing& writing) {
  const std::optional<ChosenPosition> chosen = choose_position(writing);
  if (chosen) writing.out += fmt::format("{} {}\n", to_sfen(chosen->position), chosen->moves_played + 1);
  return chosen.has_value();
}

}  // namespace kifu::usi
