#pragma once

#include "analysis/names/edge_distances.hpp"
#include "analysis/names/tactics.hpp"

namespace kifu::go {

/// The two moves before this one, where they were no passes.
struct RecentMoves {
  std::optional<Point> by_opponent;
  std::optional<Point> by_mover;
};

/// A move, and what stood around it before it was played.
struct Scene {
  /// The move is on its board, and not yet in its chains and lines.
  TrackedBoard& position;
  Color color;
  Point point;
  RecentMoves recent;
  EdgeDistances::Edges edges;
  OffsetSet friends;
  OffsetSet enemies;
  Effects effects;
};

/// A scene turned as a diagram is drawn: the move at (0, 0), x to the right, and y upward, which is called ahead.
class View : public EdgeDistances {
 public:
  View(const Scene& scene, Symmetry symmetry)
      : EdgeDistances{scene.edges, symmetry}, scene_{scene}, symmetry_{symmetry} {}
  /// With ahead and behind exchanged.
  View reversed() const { return {scene_, symmetry_.reversed()}; }

  // These see as far as a diagram does.
  bool is_friend(int x, int y) const { return scene_.friends.has(symmetry_(Offset{x, y})); }
  bool is_enemy(int x, int y) const { return scene_.enemies.has(symmetry_(Offset{x, y})); }
  bool is_vacant(int x, int y) const { return !is_friend(x, y) && !is_enemy(x, y) && line_at(x, y) > 0; }
  int friends_within(int radius) const { return (scene_.friends & OffsetSet::square(radius)).size(); }
  int enemies_within(int radius) const { return (scene_.enemies & OffsetSet::square(radius)).size(); }

  // These see as far as `StoneLines::margin`, and take a rectangle of at most 64 points.
  struct Patch {
    std::uint64_t friends;
    std::uint64_t enemies;
  };
  /// Column by column from the left, and upward from the lowest bit.
  Patch stones_in(Offset from, Offset to) const {
    const StoneLines::ByColor stones = scene_.position.lines().patch(scene_.point, symmetry_, from, to);
    return {stones[index_of(scene_.color)], stones[index_of(opponent(scene_.color))]};
  }
  int friends_in(Offset from, Offset to) const { return std::popcount(stones_in(from, to).friends); }
  int enemies_in(Offset from, Offset to) const { return std::popcount(stones_in(from, to).enemies); }

  // These take points that hold stones.
  bool is_single(int x, int y) const { return chains().chain_size(cell_at(x, y)) == 1; }
  bool are_joined(Offset one, Offset other) const {
    return chains().chain_of(cell_at(one.x, one.y)) == chains().chain_of(cell_at(other.x, other.y));
  }
  /// For an enemy on a diagonal, with both points between vacant.
  bool is_netted(int x, int y) const {
    const Contacts left = chains().contacts_besides(cell_at(x, y), cell_at(x, 0));
    return left.lacks_second_liberty() &&
           gains_nothing_by_running(scene_.position.board(), point_at(x, y), {point_at(x, 0), point_at(0, y)});
  }
  bool opponent_just_played(int x, int y) const { return scene_.recent.by_opponent == point_at(x, y); }
  bool mover_just_played(int x, int y) const { return scene_.recent.by_mover == point_at(x, y); }

 private:
  const ChainBoard& chains() const { return scene_.position.chains(); }
  Point point_at(int x, int y) const { return scene_.point + symmetry_(Offset{x, y}); }
  Cell cell_at(int x, int y) const { return chains().cell_of(point_at(x, y)); }

  const Scene& scene_;
  Symmetry symmetry_;
};

}  // namespace kifu::go
