#include "analysis/names/tactics.hpp"

namespace kifu::go {
namespace {

/// A chase shorter than this is an ordinary atari.
constexpr int shortest_ladder = 4;

/// Reads a chase of one chain that is in atari, with its owner to move. Unlike the `CaptureReader`, which tries many
/// kinds of move in a short fight, it tries only ataris, follows them across the board and says how far they go.
class LadderReader {
 public:
  LadderReader(Board& board, Color attacker) : board_{board}, attacker_{attacker} {}

  /// The most running moves before the chain is taken, over the chases that work; -1 if it gets away.
  // NOLINTNEXTLINE(misc-no-recursion): the budget bounds the depth.
  int runs_until_caught(Point escape) {
    if (--budget_ < 0) return -1;
    const Board::Checkpoint before = board_.checkpoint();
    int runs = -1;
    if (board_.play(opponent(attacker_), escape, Suicide::forbidden) != Fault::none) {
      runs = 0;
    } else if (board_.captured_since(before) == 0) {
      runs = chase(escape);
    }
    board_.rewind(before);
    return runs;
  }

  bool is_exhausted() const { return budget_ < 0; }

 private:
  // NOLINTNEXTLINE(misc-no-recursion)
  int chase(Point head) {
    // Unless the chain has joined another, all that has changed is beside its head, which spares searches of its
    // length.
    const std::optional<Liberties> at_head = board_.liberties_after_run(head);
    const Liberties liberties = at_head ? *at_head : board_.liberties(head, 3);
    if (liberties.count != 2) return liberties.count == 1 ? 1 : -1;
    int most = -1;
    for (std::size_t side = 0; side < 2; ++side) {
      const Point escape = liberties.points[1 - side];
      if (is_open(escape, liberties.points[side])) continue;
      const Board::Checkpoint before = board_.checkpoint();
      if (board_.play(attacker_, liberties.points[side], Suicide::forbidden) != Fault::none) continue;
      const int runs = can_capture_beside(head) ? -1 : runs_until_caught(escape);
      // The search of the whole chain comes last, as few chases get that far.
      if (runs >= 0 && (at_head || !board_.touches_chain_in_atari(head))) most = std::max(most, runs + 1);
      board_.rewind(before);
    }
    return most;
  }

  /// Whether to run there gives three liberties, even with the other point filled.
  bool is_open(Point escape, Point filled) const {
    return board_.own_liberties(escape) >= ((escape - filled).steps() == 1 ? 4 : 3);
  }

  bool can_capture_beside(Point head) {
    return std::ranges::any_of(neighbour_offsets, [&](Offset offset) {
      return board_.at_or_edge(head.x + offset.x, head.y + offset.y) == stone_of(attacker_) &&
             board_.own_liberties(head + offset) < 2 && board_.liberties(head + offset, 2).count == 1;
    });
  }

  Board& board_;
  Color attacker_;
  /// Enough for a ladder across the largest board, with its false turns.
  int budget_ = 400;
};

/// Whether a stone on that liberty would join the chain to another.
bool joins_another(const ChainBoard& chains, Cell stone, Cell liberty) {
  unsigned joins = 0;
  for (const Cell beside : chains.neighbours(liberty))
    joins |= bit(chains.at(beside) == chains.at(stone)) & bit(chains.chain_of(beside) != chains.chain_of(stone));
  return joins != 0;
}

bool is_ladder(TrackedBoard& position, Color attacker, Cell prey, Cell liberty) {
  Board& board = position.board();
  const ChainBoard& chains = position.chains();
  const Point escape = chains.point_of(liberty);
  // Most chains get three liberties at once, or join nothing and get fewer than two.
  const int liberties = board.own_liberties(escape);
  if (liberties >= 3 || (liberties < 2 && !joins_another(chains, prey, liberty))) return false;
  LadderReader reader{board, attacker};
  return reader.runs_until_caught(escape) >= shortest_ladder && !reader.is_exhausted() &&
         !board.touches_chain_in_atari(chains.point_of(prey));
}

}  // namespace

Effects effects_of(TrackedBoard& position, Color color, Point point, const Board::Checkpoint& before) {
  const Board& board = position.board();
  Effects effects;
  if (board.at(point) == Stone::none) return effects;  // a suicide
  effects.add_if(Effect::captures_several, board.captured_since(before) > 1);
  effects.add_if(Effect::one_liberty_beside, board.own_liberties(point) == 1);
  const ChainBoard& chains = position.chains();
  const Cell cell = chains.cell_of(point);
  const std::array<Cell, 4> sides = chains.neighbours(cell);
  unsigned enemies = 0;
  for (std::size_t side = 0; side < sides.size(); ++side)
    enemies |= bit(chains.at(sides[side]) == stone_of(opponent(color))) << side;
  bool starts_ladder = false;
  for (; enemies != 0; enemies &= enemies - 1) {
    const Cell prey = sides[static_cast<std::size_t>(std::countr_zero(enemies))];
    const Contacts left = chains.contacts_besides(prey, cell);
    effects.add_if(Effect::captures, left.empty());
    if (!left.lacks_second_liberty() || left.empty()) continue;
    effects.add_if(Effect::gives_atari, true);
    starts_ladder = starts_ladder || is_ladder(position, color, prey, left.only_liberty());
  }
  effects.add_if(Effect::starts_ladder, starts_ladder);
  return effects;
}

bool gains_nothing_by_running(Board& board, Point prey, std::array<Point, 2> liberties) {
  const Color runner = color_of(board.at(prey));
  return std::ranges::all_of(liberties, [&](Point escape) {
    const Board::Checkpoint before = board.checkpoint();
    if (board.play(runner, escape, Suicide::forbidden) != Fault::none) return true;
    const bool is_caught = board.captured_since(before) == 0 && board.liberties(prey, 3).count <= 2;
    board.rewind(before);
    return is_caught;
  });
}

}  // namespace kifu::go
