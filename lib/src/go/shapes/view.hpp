#pragma once

#include <array>

#include "go/shapes/offset.hpp"
#include "go/shapes/tactics.hpp"

namespace kifu::go {

/// The two moves before this one, where they were no passes.
struct RecentMoves {
  std::optional<Point> by_opponent;
  std::optional<Point> by_mover;
};

/// A move on the board before it is played, and what stands around it.
struct Scene {
  Board& board;
  Color color;
  Point point;
  RecentMoves recent;
  Effect effect;
  OffsetSet friends;
  OffsetSet enemies;
  OffsetSet vacant;
  /// By `Stone`, within `far_radius`; counted when first asked for.
  mutable std::optional<std::array<int, 3>> far_counts;
};

/// A scene turned as a diagram is drawn: the move at (0, 0), x to the right, and y upward, which is called ahead.
class View {
 public:
  View(const Scene& scene, Symmetry symmetry) : scene_{scene}, symmetry_{symmetry} {}

  const Effect& effect() const { return scene_.effect; }

  bool is_friend(int x, int y) const { return at(x, y) == stone_of(scene_.color); }
  bool is_enemy(int x, int y) const { return at(x, y) == stone_of(opponent(scene_.color)); }
  bool is_vacant(int x, int y) const { return at(x, y) == Stone::none; }
  /// The largest radius that can be asked for.
  static constexpr int far_radius = OffsetSet::reach + 1;
  int friends_within(int radius) const { return count_within(radius, scene_.friends, scene_.color); }
  int enemies_within(int radius) const { return count_within(radius, scene_.enemies, opponent(scene_.color)); }
  int enemy_diagonals() const { return (scene_.enemies & diagonal_offsets).size(); }

  // The move's line, from 1, counted from each edge and from the nearest.
  int ahead() const { return line_toward({0, 1}); }
  int behind() const { return line_toward({0, -1}); }
  int left() const { return line_toward({-1, 0}); }
  int right() const { return line_toward({1, 0}); }
  int line() const { return line_of(scene_.point, scene_.board.size()); }
  /// For a point on the board.
  int line_at(int x, int y) const { return line_of(*point_at(x, y), scene_.board.size()); }
  int shorter_side() const { return std::min(scene_.board.size().width, scene_.board.size().height); }

  // These take points that hold stones.
  bool is_single(int x, int y) const {
    const Stone stone = at(x, y);
    return at(x - 1, y) != stone && at(x + 1, y) != stone && at(x, y - 1) != stone && at(x, y + 1) != stone;
  }
  bool are_joined(Offset one, Offset other) const {
    return scene_.board.are_joined(*point_at(one.x, one.y), *point_at(other.x, other.y));
  }
  /// Counted up to 4.
  int liberties(int x, int y) const { return scene_.board.liberties(*point_at(x, y), 4).count; }
  bool is_netted(int x, int y) const { return is_netted_by(scene_.board, scene_.color, scene_.point, *point_at(x, y)); }

  bool opponent_just_played(int x, int y) const {
    return scene_.recent.by_opponent && scene_.recent.by_opponent == point_at(x, y);
  }
  bool mover_just_played(int x, int y) const {
    return scene_.recent.by_mover && scene_.recent.by_mover == point_at(x, y);
  }

  static int line_of(Point point, Size size) {
    return 1 + std::min({int{point.x}, int{point.y}, size.width - 1 - point.x, size.height - 1 - point.y});
  }

 private:
  std::optional<Point> point_at(int x, int y) const {
    return shifted(scene_.point, symmetry_(Offset{x, y}), scene_.board.size());
  }

  Stone at(int x, int y) const {
    const Offset offset = symmetry_(Offset{x, y});
    return scene_.board.at_or_edge(scene_.point.x + offset.x, scene_.point.y + offset.y);
  }

  int line_toward(Offset direction) const {
    const Offset step = symmetry_(direction);
    const Size size = scene_.board.size();
    if (step.x != 0) return step.x < 0 ? scene_.point.x + 1 : size.width - scene_.point.x;
    return step.y < 0 ? scene_.point.y + 1 : size.height - scene_.point.y;
  }

  int count_within(int radius, OffsetSet near, Color color) const {
    if (radius <= OffsetSet::reach) return (near & OffsetSet::square(radius)).size();
    if (!scene_.far_counts) {
      std::array<int, 4> counts{};
      for (int y = -far_radius; y <= far_radius; ++y) {
        for (int x = -far_radius; x <= far_radius; ++x)
          ++counts[static_cast<std::size_t>(scene_.board.at_or_edge(scene_.point.x + x, scene_.point.y + y))];
      }
      scene_.far_counts = {counts[0], counts[1], counts[2]};
    }
    return (*scene_.far_counts)[static_cast<std::size_t>(stone_of(color))];
  }

  const Scene& scene_;
  Symmetry symmetry_;
};

}  // namespace kifu::go
