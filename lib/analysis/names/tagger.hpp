#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "analysis/names/namer.hpp"
#include "record/any_position.hpp"

namespace kifu::go {

struct TaggedMove {
  NodeId node = root_node;
  int variation = 0;
  int number = 0;
  Move move;
  Naming naming;
};

/// The points that would earn some tag in one position of the main line.
struct Suggestions {
  Snapshot stones;
  std::optional<Point> last_move;
  Color to_move = Color::black;
  /// Nearest to the last move first, and the first two lines after all the others.
  std::vector<TaggedMove> points;
};

/// Names the moves of games. It is slow for its first games, so keep one for each thread.
class Tagger {
 public:
  /// Every move of every line, depth first, as far as `for_each_position` plays it.
  void tag(const Game& game, const std::function<void(const TaggedMove&)>& listener);

  /// Nothing if the main line does not have that many legal moves.
  std::optional<Suggestions> suggest(const Game& game, int after_move, TagSet wanted);

 private:
  class Follower;
  struct UpToMove;

  /// Too large for the stack of a small thread.
  std::unique_ptr<TrackedBoard> position_ = std::make_unique<TrackedBoard>();
  Namer namer_;
};

}  // namespace kifu::go
