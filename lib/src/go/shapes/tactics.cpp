#include "go/shapes/tactics.hpp"

#include "go/shapes/offset.hpp"

namespace kifu::go {
namespace {

/// A chase shorter than this is an ordinary atari.
constexpr int shortest_ladder = 4;

int count_liberties(Board& board, Point stone, int most) {
  return board.own_liberties(stone) >= most ? most : board.liberties(stone, most).count;
}

/// Calls `visit(Point)` for each stone of that colour beside the point whose chain is in atari.
template <typename Visit>
void for_each_in_atari_beside(Board& board, Point point, Color color, Visit visit) {
  for (const Offset offset : neighbour_offsets) {
    if (board.at_or_edge(point.x + offset.x, point.y + offset.y) != stone_of(color)) continue;
    const Point stone{static_cast<std::uint8_t>(point.x + offset.x), static_cast<std::uint8_t>(point.y + offset.y)};
    if (count_liberties(board, stone, 2) == 1) visit(stone);
  }
}

/// Reads a chase of one chain that is in atari, with its owner to move.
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
      const Board::Checkpoint before = board_.checkpoint();
      if (board_.play(attacker_, liberties.points[side], Suicide::forbidden) != Fault::none) continue;
      const bool holds = !(at_head ? can_capture_beside(head) : board_.touches_chain_in_atari(head));
      const int runs = holds ? runs_until_caught(liberties.points[1 - side]) : -1;
      board_.rewind(before);
      if (runs >= 0) most = std::max(most, runs + 1);
    }
    return most;
  }

  bool can_capture_beside(Point head) {
    bool can_capture = false;
    for_each_in_atari_beside(board_, head, attacker_, [&](Point) { can_capture = true; });
    return can_capture;
  }

  Board& board_;
  Color attacker_;
  /// Enough for a ladder across the largest board, with its false turns.
  int budget_ = 400;
};

bool is_ladder(Board& board, Color attacker, Point prey) {
  LadderReader reader{board, attacker};
  return reader.runs_until_caught(board.liberties(prey, 1).points[0]) >= shortest_ladder && !reader.is_exhausted() &&
         !board.touches_chain_in_atari(prey);
}

}  // namespace

Effect effect_of(Board& board, Color color, Point point, Suicide suicide) {
  const Board::Checkpoint before = board.checkpoint();
  if (board.play(color, point, suicide) != Fault::none) return {};
  Effect effect{true};
  if (board.at(point) != Stone::none) {
    effect.captured = board.captured_since(before);
    effect.liberties = count_liberties(board, point, 3);
    for_each_in_atari_beside(board, point, opponent(color), [&](Point prey) {
      effect.gives_atari = true;
      effect.starts_ladder = effect.starts_ladder || (effect.liberties > 1 && is_ladder(board, color, prey));
    });
  }
  board.rewind(before);
  return effect;
}

bool is_netted_by(Board& board, Color color, Point point, Point prey) {
  const Board::Checkpoint before = board.checkpoint();
  if (board.play(color, point, Suicide::forbidden) != Fault::none) return false;
  const Liberties liberties = board.liberties(prey, 3);
  bool is_caught = liberties.count == 2;
  for (const Point escape : {liberties.points[0], liberties.points[1]}) {
    if (!is_caught) break;
    const Board::Checkpoint netted = board.checkpoint();
    if (board.play(opponent(color), escape, Suicide::forbidden) != Fault::none) continue;
    is_caught = board.captured_since(netted) == 0 && board.liberties(prey, 3).count <= 2;
    board.rewind(netted);
  }
  board.rewind(before);
  return is_caught;
}

}  // namespace kifu::go
