#include "analysis/names/tagger.hpp"

#include "record/go_walk.hpp"

namespace kifu::go {

/// Keeps the chains and the last two moves up with a walk.
class Tagger::Follower : public Visitor {
 public:
  Follower(Tagger& tagger, const Game& game) : position_{*tagger.position_}, namer_{tagger.namer_} {
    position_.reset(game.size);
  }

  bool at_node(const Ply& ply) {
    if (ply.step.setup_count > 0) position_.catch_up(ply.before);
    return true;
  }

  void at_foul(const Ply& ply, const Foul& foul) {
    if (foul.setup != nullptr) position_.catch_up(ply.before);
  }

  void after_move(const Ply& ply) {
    const Move move = ply.step.move;
    if (move.action == Action::play) position_.catch_up_with(move.color, move.point, ply.before);
    last_two_ = {move, last_two_[0]};
  }

  auto save() const { return std::pair{position_.mark(), last_two_}; }
  void restore(const auto& saved) {
    position_.rewind(saved.first);
    last_two_ = saved.second;
  }

  /// For a move that is on the board, and has not been through `after_move`.
  Naming name(Move move, const Board::Checkpoint& before) const {
    const auto point_of = [](Move earlier, Color color) {
      return earlier.action == Action::play && earlier.color == color ? std::optional{earlier.point} : std::nullopt;
    };
    return namer_.name(position_, move,
                       {point_of(last_two_[0], opponent(move.color)), point_of(last_two_[1], move.color)}, before);
  }

  Move last_move() const { return last_two_[0]; }

 private:
  TrackedBoard& position_;
  Namer& namer_;
  /// The latest first.
  std::array<Move, 2> last_two_{};
};

struct Tagger::UpToMove : Follower {
  static constexpr bool follows_variations = false;

  int wanted;
  /// Set once that many moves have been played, unless a foul follows before the next.
  std::optional<Color> to_move;

  bool at_node(const Ply& ply) {
    if (ply.number >= wanted + (ply.step.is_move() ? 1 : 0)) to_move = ply.to_move;
    return Follower::at_node(ply) && ply.number <= wanted;
  }

  void at_foul(const Ply& /*ply*/, const Foul& /*foul*/) { to_move.reset(); }

  void after_move(const Ply& ply) {
    Follower::after_move(ply);
    if (ply.number == wanted) to_move = ply.to_move;
  }
};

void Tagger::tag(const Game& game, const std::function<void(const TaggedMove&)>& listener) {
  struct EveryMove : Follower {
    decltype(listener) tell;

    void after_move(const Ply& ply) {
      tell({ply.node, ply.variation, ply.number, ply.step.move, name(ply.step.move, ply.before)});
      Follower::after_move(ply);
    }
  } visitor{{*this, game}, listener};
  for_each_position(game, position_->board(), visitor);
}

std::optional<Suggestions> Tagger::suggest(const Game& game, int after_move, TagSet wanted) {
  Board& board = position_->board();
  UpToMove visitor{{*this, game}, after_move};
  for_each_position(game, board, visitor);
  if (!visitor.to_move) return std::nullopt;

  const Move last = visitor.last_move();
  Suggestions found{Snapshot{board}, last.action == Action::play ? std::optional{last.point} : std::nullopt,
                    *visitor.to_move};
  for_each_point(whole_board(game.size), [&](Point point) {
    const Move move{Action::play, found.to_move, point};
    const Board::Checkpoint before = board.checkpoint();
    // A suicide is never worth suggesting, whatever the rules.
    if (play(board, move, Suicide::forbidden) != Fault::none) return;
    const Naming naming = visitor.name(move, before);
    board.rewind(before);
    if (naming.set.meets(wanted)) found.points.push_back({no_node, 0, after_move + 1, move, naming});
  });
  std::ranges::stable_sort(found.points, {}, [&](const TaggedMove& tagged) {
    const Offset gap = tagged.move.point - found.last_move.value_or(tagged.move.point);
    return std::pair{tagged.naming.height <= 2, gap.x * gap.x + gap.y * gap.y};
  });
  return found;
}

}  // namespace kifu::go
