#include "go/replay.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace kifu::go {
namespace {

bool set_up(const Game& game, NodeId node, Board& board) {
  return std::ranges::all_of(game.setups_of(game.tree[node].step),
                             [&](const Setup& setup) { return apply(setup, board); });
}

}  // namespace

class Replay::Visitor {
 public:
  struct Line {
    int moves = 0;
    Stone last_mover = Stone::none;
    std::uint64_t key = 0;
  };
  struct Saved {
    Board::Checkpoint board;
    Line line;
  };

  Visitor(Replay& replay, const Game& game, const Listener& listener)
      : replay_{replay}, board_{replay.board_}, game_{game}, listener_{listener} {}

  bool enter(NodeId node, int variation) {
    const Step& step = game_.tree[node].step;
    if (step.setup_count > 0 && !apply_setup(node, variation)) return false;
    if (!step.is_move()) return true;
    if (has_superko_) before_move_ = board_.checkpoint();
    const Fault fault = play(board_, game_, node);
    assert(board_.is_consistent());
    if (fault != Fault::none) return fail({fault, node, line_.moves + 1, variation, board_});
    if (has_superko_) remember(node);
    if (line_.last_mover == stone_of(step.move.color) && variation == 0) replay_.double_moves_.push_back(node);
    line_.last_mover = stone_of(step.move.color);
    ++line_.moves;
    return true;
  }

  Saved mark() const { return {board_.checkpoint(), line_}; }

  void rewind(const Saved& saved) {
    replay_.has_variations_ = true;
    board_.rewind(saved.board);
    line_ = saved.line;
    if (has_superko_) replay_.history_.truncate(line_.moves == 0 ? 0 : static_cast<std::size_t>(line_.moves) + 1);
  }

 private:
  [[gnu::noinline]] bool fail(const Violation& violation) {
    if (violation.variation == 0) replay_.is_main_line_legal_ = false;
    // Setup that only makes the move beside it illegal is one fault, and not two.
    if (!replay_.smothered_.empty() && replay_.smothered_.back().node == violation.node) replay_.smothered_.pop_back();
    listener_(violation);
    return false;
  }

  [[gnu::noinline]] bool apply_setup(NodeId node, int variation) {
    const Board::Checkpoint before = board_.checkpoint();
    const std::span<const Setup> setups = game_.setups_of(game_.tree[node].step);
    for (const Setup& setup : setups) {
      if (!apply(setup, board_)) return fail({Fault::off_board, node, line_.moves, variation, board_, &setup});
    }
    if (const std::optional<Point> stone = board_.smothered_since(before)) {
      const auto placing = std::ranges::find_if(setups, [&](const Setup& setup) { return setup.covers(*stone); });
      replay_.smothered_.push_back({node, (placing == setups.end() ? setups.front() : *placing).span, *stone});
    }
    // Keys count changes from an arbitrary start, so a new start keeps later positions apart from earlier ones.
    line_.key = mixed(line_.key + node + 1);
    line_.last_mover = Stone::none;
    return true;
  }

  std::uint64_t key_after(Color mover) const {
    return line_.key + (game_.rules.superko == Superko::situational ? index_of(mover) : 0);
  }

  [[gnu::noinline]] void remember(NodeId node) {
    History& history = replay_.history_;
    const Move move = game_.tree[node].step.move;
    if (line_.moves == 0) history.push(key_after(opponent(move.color)), false);
    line_.key ^= board_.key_of_move_since(before_move_);
    // Rule sets differ on whether a pass makes a position, so it gets a key that nothing can repeat.
    history.push(move.action == Action::pass ? mixed(~std::uint64_t{node}) : key_after(move.color), false);
    if (history.occurrence() > 1) replay_.repeats_.push_back({node, history.first_occurrence()});
  }

  Replay& replay_;
  Board& board_;
  const Game& game_;
  const Listener& listener_;
  const bool has_superko_ = game_.rules.superko != Superko::none;
  Board::Checkpoint before_move_{};
  Line line_;
};

// One function for the whole of an ordinary move takes far fewer instructions. What is rare is kept out of line.
[[gnu::flatten]] void Replay::run(const Game& game, const Listener& listener) {
  board_.reset(game.size);
  if (game.rules.superko != Superko::none) history_.reset(game.tree.size() + 1);
  repeats_.clear();
  smothered_.clear();
  double_moves_.clear();
  is_main_line_legal_ = true;
  has_variations_ = false;
  Visitor visitor{*this, game, listener};
  walk_lines(game.tree, visitor);
  holds_final_ = !has_variations_;
}

const Board& Replay::start_of(const Game& game) {
  holds_final_ = false;
  board_.reset(game.size);
  NodeId node = root_node;
  while (node != no_node && set_up(game, node, board_) && !game.tree[node].step.is_move())
    node = game.tree[node].first_child;
  return board_;
}

const Board& Replay::final_of(const Game& game) {
  if (std::exchange(holds_final_, true)) return board_;
  board_.reset(game.size);
  NodeId node = root_node;
  while (node != no_node && set_up(game, node, board_) && play(board_, game, node) == Fault::none) {
    node = game.tree[node].first_child;
  }
  return board_;
}

const Board& Replay::board_before(const Game& game, NodeId node) {
  holds_final_ = false;
  board_.reset(game.size);
  for (const NodeId id : path_to(game.tree, node)) {
    if (!set_up(game, id, board_) || id == node || play(board_, game, id) != Fault::none) break;
  }
  return board_;
}

}  // namespace kifu::go
