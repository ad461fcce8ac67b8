#include "go/shapes/tactics.hpp"

#include "go/shapes/offset.hpp"

namespace kifu::go {
namespace {

/// A chase shorter than this is an ordinary atari.
constexpr int shortest_ladder = 4;

int count_liberties(Board& board, Point stone, int most) {
  return board.own_liberties(stone) >= most ? most : board.liberties(stone, most).count;
}

/// Reads a chase of one chain that is in atari, with its owner to move.
class LadderReader {
 public:
  LadderReader(Board& board, Color attacker, Point prey) : board_{board}, attacker_{attacker}, prey_{prey} {}

  /// The most running moves before the chain is taken, over the chases that work; -1 if it gets away.
  // NOLINTNEXTLINE(misc-no-recursion): the budget bounds the depth.
  int runs_until_caught(Point last_attack) {
    if (--budget_ < 0 || board_.liberties(last_attack, 2).count < 2) return -1;
    const Board::Checkpoint before = board_.checkpoint();
    int runs = -1;
    if (board_.play(opponent(attacker_), board_.liberties(prey_, 1).points[0], Suicide::forbidden) != Fault::none) {
      runs = 0;
    } else if (board_.captured_since(before) == 0) {
      runs = chase();
    }
    board_.rewind(before);
    return runs;
  }

  bool is_exhausted() const { return budget_ < 0; }

  bool can_capture_its_way_out() { return board_.touches_chain_in_atari(prey_); }

 private:
  // NOLINTNEXTLINE(misc-no-recursion)
  int chase() {
    const Liberties liberties = board_.liberties(prey_, 3);
    if (liberties.count != 2) return liberties.count == 1 ? 1 : -1;
    int most = -1;
    for (const Point attack : {liberties.points[0], liberties.points[1]}) {
      const Board::Checkpoint before = board_.checkpoint();
      if (board_.play(attacker_, attack, Suicide::forbidden) != Fault::none) continue;
      const bool holds = board_.liberties(prey_, 2).count == 1 && !can_capture_its_way_out();
      const int runs = holds ? runs_until_caught(attack) : -1;
      board_.rewind(before);
      if (runs >= 0) most = std::max(most, runs + 1);
    }
    return most;
  }

  Board& board_;
  Color attacker_;
  Point prey_;
  /// Enough for a ladder across the largest board, with its false turns.
  int budget_ = 400;
};

bool is_ladder(Board& board, Color attacker, Point attack, Point prey) {
  LadderReader reader{board, attacker, prey};
  return reader.runs_until_caught(attack) >= shortest_ladder && !reader.is_exhausted() &&
         !reader.can_capture_its_way_out();
}

}  // namespace

Effect effect_of(Board& board, Color color, Point point, Suicide suicide) {
  const Board::Checkpoint before = board.checkpoint();
  if (board.play(color, point, suicide) != Fault::none) return {};
  Effect effect{true};
  if (board.at(point) != Stone::none) {
    effect.captured = board.captured_since(before);
    effect.liberties = count_liberties(board, point, 3);
    for (const Offset offset : neighbour_offsets) {
      const std::optional<Point> other = shifted(point, offset, board.size());
      if (!other || board.at(*other) != stone_of(opponent(color)) || count_liberties(board, *other, 2) != 1) continue;
      effect.gives_atari = true;
      effect.starts_ladder = effect.starts_ladder || is_ladder(board, color, point, *other);
    }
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
