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
    Position::Mark position;
    Line line;
  };

  Walk(Tagger& tagger, const Game& game, const std::function<void(const TaggedMove&)>& listener)
      : position_{*tagger.position_}, namer_{tagger.namer_}, game_{game}, listener_{listener} {
    position_.reset(game.size);
  }

  bool enter(NodeId node, int variation) { return set_up(node) && play(node, variation); }

  bool set_up(NodeId node) {
    const std::span<const Setup> setups = game_.setups_of(game_.tree[node].step);
    if (setups.empty()) return true;
    const Board::Checkpoint before = board().checkpoint();
    const bool fits = std::ranges::all_of(setups, [this](const Setup& setup) { return apply(setup, board()); });
    position_.catch_up(before);
    return fits;
  }

  bool play(NodeId node, int variation) {
    const Move move = game_.tree[node].step.move;
    if (move.action == Action::none) return true;
    const Board::Checkpoint before = board().checkpoint();
    TaggedMove tagged{node, variation, line_.moves + 1, move, name(move, game_.rules.suicide)};
    if (tagged.naming.fault != Fault::none) {
      if (!game_.waivers.contains({node, tagged.naming.fault})) return false;
      board().pass();
      tagged.naming = name(move, Suicide::allowed);
    }
    if (move.action == Action::play) position_.catch_up_with(move.color, move.point, before);
    listener_(tagged);
    line_ = {tagged.number, move, line_.last};
    return true;
  }

  /// Names a move without playing it. A suicide is illegal, whatever the rules.
  Naming consider(Move move) {
    const Board::Checkpoint before = board().checkpoint();
    const Naming naming = name(move, Suicide::forbidden);
    board().rewind(before);
    return naming;
  }

  const Line& line() const { return line_; }
  Board& board() const { return position_.board(); }
  Saved mark() const { return {position_.mark(), line_}; }
  void rewind(const Saved& saved) {
    position_.rewind(saved.position);
    line_ = saved.line;
  }

 private:
  Naming name(Move move, Suicide suicide) {
    const auto point_of = [](Move earlier, Color color) {
      return earlier.action == Action::play && earlier.color == color ? std::optional{earlier.point} : std::nullopt;
    };
    const RecentMoves recent{point_of(line_.last, opponent(move.color)), point_of(line_.before_last, move.color)};
    return namer_.play_and_name(position_, move, recent, suicide);
  }

  Position& position_;
  Namer& namer_;
  const Game& game_;
  const std::function<void(const TaggedMove&)>& listener_;
  Line line_;
};

void Tagger::tag(const Game& game, const std::function<void(const TaggedMove&)>& listener) {
  Walk walk{*this, game, listener};
  walk_lines(game.tree, walk);
}

std::optional<Suggestions> Tagger::suggest(const Game& game, int after_move, TagSet wanted) {
  const std::function<void(const TaggedMove&)> ignore = [](const TaggedMove&) {};
  Walk walk{*this, game, ignore};
  NodeId node = root_node;
  std::optional<Color> stated_turn;
  for (; node != no_node; node = game.tree[node].first_child) {
    if (!walk.set_up(node)) return std::nullopt;
    if (game.tree[node].step.stated_turn) stated_turn = game.tree[node].step.stated_turn;
    if (game.tree[node].step.is_move() && walk.line().moves == after_move) break;
    if (!walk.play(node, 0)) return std::nullopt;
    if (game.tree[node].step.is_move() && stated_turn == game.tree[node].step.move.color) stated_turn.reset();
  }
  if (walk.line().moves != after_move) return std::nullopt;

  const Move last = walk.line().last;
  Suggestions found{walk.board().rows(), last.action == Action::play ? std::optional{last.point} : std::nullopt};
  if (stated_turn) {
    found.to_move = *stated_turn;
  } else if (last.action != Action::none) {
    found.to_move = opponent(last.color);
  } else if (node != no_node) {
    found.to_move = game.tree[node].step.move.color;
  } else {
    found.to_move = game.handicap > 0 ? Color::white : Color::black;
  }
  const Point far_corner = Point::at(game.size.width - 1, game.size.height - 1).value();
  for_each_point({{}, far_corner}, [&](Point point) {
    const Move move{Action::play, found.to_move, point};
    if (const Naming naming = walk.consider(move); naming.set.meets(wanted))
      found.points.push_back({no_node, 0, after_move + 1, move, naming});
  });
  std::ranges::stable_sort(found.points, {}, [&](const TaggedMove& tagged) {
    const Offset gap = tagged.move.point - found.last_move.value_or(tagged.move.point);
    return std::pair{tagged.naming.height <= 2, gap.x * gap.x + gap.y * gap.y};
  });
  return found;
}

}  // namespace kifu::go
