#pragma once

#include "go/shapes/place.hpp"
#include "go/shapes/tactics.hpp"

namespace kifu::go {

/// The two moves before this one, where they were no passes.
struct RecentMoves {
  std::optional<Point> by_opponent;
  std::optional<Point> by_mover;
};

/// A move, and what stood around it before it was played.
struct Scene {
  /// The move is on its board, and not yet in its chains and lines.
  Position& position;
  Color color;
  Point point;
  RecentMoves recent;
  Effects effects;
  Place::Edges edges;
  OffsetSet friends;
  OffsetSet enemies;
};

/// A scene turned as a diagram is drawn: the move at (0, 0), x to the right, and y upward, which is called ahead.
class View : public Place {
 public:
  View(const Scene& scene, Symmetry symmetry) : Place{scene.edges, symmetry}, scene_{scene}, symmetry_{symmetry} {}
  /// With ahead and behind exchanged.
  View reversed() const { return {scene_, symmetry_.reversed()}; }

  // These see as far as a diagram does.
  bool is_friend(int x, int y) const { return scene_.friends.has(symmetry_(Offset{x, y})); }
  bool is_enemy(int x, int y) const { return scene_.enemies.has(symmetry_(Offset{x, y})); }
  bool is_vacant(int x, int y) const { return !is_friend(x, y) && !is_enemy(x, y) && line_at(x, y) > 0; }
  int friends_within(int radius) const { return (scene_.friends & OffsetSet::square(radius)).size(); }
  int enemies_within(int radius) const { return (scene_.enemies & OffsetSet::square(radius)).size(); }

  // These see as far as `StoneLines::margin`. They give the stones of a column, with row `first` in the lowest bit.
  unsigned friends_in_column(int x, int first, int last) const { return column(x, first, last, scene_.color); }
  unsigned enemies_in_column(int x, int first, int last) const {
    return column(x, first, last, opponent(scene_.color));
  }
  // In a rectangle of at most 64 points.
  int friends_in(Offset from, Offset to) const { return count_in(from, to, scene_.color); }
  int enemies_in(Offset from, Offset to) const { return count_in(from, to, opponent(scene_.color)); }

  // These take points that hold stones.
  bool is_single(int x, int y) const { return chains().is_single(point_at(x, y)); }
  bool are_joined(Offset one, Offset other) const {
    return chains().are_joined(point_at(one.x, one.y), point_at(other.x, other.y));
  }
  /// For an enemy on a diagonal, with both points between vacant.
  bool is_netted(int x, int y) const {
    return chains().has_only(point_at(x, y), point_at(x, 0), point_at(0, y)) &&
           gains_nothing_by_running(scene_.position.board(), point_at(x, y), {point_at(x, 0), point_at(0, y)});
  }
  bool opponent_just_played(int x, int y) const { return scene_.recent.by_opponent == point_at(x, y); }
  bool mover_just_played(int x, int y) const { return scene_.recent.by_mover == point_at(x, y); }

 private:
  const Chains& chains() const { return scene_.position.chains(); }
  Point point_at(int x, int y) const { return scene_.point + symmetry_(Offset{x, y}); }

  unsigned column(int x, int first, int last, Color color) const {
    const Offset aside = symmetry_(Offset{x, 0});
    const std::uint64_t stones =
        scene_.position.lines().look(scene_.point, symmetry_.ahead(), aside.x + aside.y, first, color);
    return static_cast<unsigned>(stones) & ((2U << (last - first)) - 1);
  }

  int count_in(Offset from, Offset to, Color color) const {
    std::uint64_t stones = 0;
    for (int x = from.x; x <= to.x; ++x) stones = stones << (to.y - from.y + 1) | column(x, from.y, to.y, color);
    return count_bits(stones);
  }

  const Scene& scene_;
  Symmetry symmetry_;
};

}  // namespace kifu::go
