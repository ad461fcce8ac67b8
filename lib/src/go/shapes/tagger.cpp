#include "go/shapes/tagger.hpp"

namespace kifu::go {

class Tagger::Walk {
 public:
  struct Line {
    int moves = 0;
    Move last;
    Move before_last;
  };
  struct Saved {
    Board::Checkpoint board;
    Line line;
  };

  Walk(Board& board, const Game& game, const std::function<void(const TaggedMove&)>& listener)
      : board_{board}, game_{game}, listener_{listener} {
    board.reset(game.size);
  }

  bool enter(NodeId node, int variation) { return set_up(node) && play(node, variation); }

  bool set_up(NodeId node) {
    return std::ranges::all_of(game_.setups_of(game_.tree[node].step),
                               [this](const Setup& setup) { return apply(setup, board_); });
  }

  bool play(NodeId node, int variation) {
    const Move move = game_.tree[node].step.move;
    if (move.action == Action::none) return true;
    const TaggedMove tagged{node, variation, line_.moves + 1, move, name(move)};
    if (tagged.naming.count == 0) return false;
    listener_(tagged);
    if (move.action == Action::pass) {
      board_.pass();
    } else {
      board_.play(move.color, move.point, game_.rules.suicide);
    }
    line_ = {tagged.number, move, line_.last};
    return true;
  }

  Naming name(Move move) const {
    const auto point_of = [](Move earlier, Color color) {
      return earlier.action == Action::play && earlier.color == color ? std::optional{earlier.point} : std::nullopt;
    };
    return name_move(board_, move,
                     {point_of(line_.last, opponent(move.color)), point_of(line_.before_last, move.color)},
                     game_.rules.suicide);
  }

  const Line& line() const { return line_; }
  Saved mark() const { return {board_.checkpoint(), line_}; }
  void rewind(const Saved& saved) {
    board_.rewind(saved.board);
    line_ = saved.line;
  }

 private:
  Board& board_;
  const Game& game_;
  const std::function<void(const TaggedMove&)>& listener_;
  Line line_;
};

void Tagger::tag(const Game& game, const std::function<void(const TaggedMove&)>& listener) {
  Walk walk{board_, game, listener};
  walk_lines(game.tree, walk);
}

std::optional<Suggestions> Tagger::suggest(const Game& game, int after_move, TagSet wanted) {
  const std::function<void(const TaggedMove&)> ignore = [](const TaggedMove&) {};
  Walk walk{board_, game, ignore};
  NodeId node = root_node;
  for (; node != no_node; node = game.tree[node].first_child) {
    if (!walk.set_up(node)) return std::nullopt;
    if (game.tree[node].step.is_move() && walk.line().moves == after_move) break;
    if (!walk.play(node, 0)) return std::nullopt;
  }
  if (walk.line().moves != after_move) return std::nullopt;

  const Move last = walk.line().last;
  Suggestions found{board_.rows(), last.action == Action::play ? std::optional{last.point} : std::nullopt};
  if (last.action != Action::none) {
    found.to_move = opponent(last.color);
  } else if (node != no_node) {
    found.to_move = game.tree[node].step.move.color;
  } else {
    found.to_move = game.handicap > 0 ? Color::white : Color::black;
  }
  const Point far_corner = Point::at(game.size.width - 1, game.size.height - 1).value();
  for_each_point({{}, far_corner}, [&](Point point) {
    const Move move{Action::play, found.to_move, point};
    if (!effect_of(board_, move.color, point, Suicide::forbidden).is_legal) return;
    if (const Naming naming = walk.name(move); naming.set.meets(wanted))
      found.points.push_back({no_node, 0, after_move + 1, move, naming});
  });
  std::ranges::stable_sort(found.points, {}, [&](const TaggedMove& tagged) {
    const Offset gap = tagged.move.point - found.last_move.value_or(tagged.move.point);
    return std::pair{tagged.naming.height <= 2, gap.x * gap.x + gap.y * gap.y};
  });
  return found;
}

}  // namespace kifu::go
