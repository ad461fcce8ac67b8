#include "analysis/life/eye_room.hpp"

#include <array>

namespace kifu::go::life {
namespace {

/// The attacker's safe stones, and the chains that have two ways to join them or to run.
Points wall_of(const Window& window, const Situation& situation, Points outskirts) {
  Points wall = situation.safe[attacker];
  const Points vacant = window.all() & ~(situation.stones[0] | situation.stones[1]);
  const Points ways = vacant & (window.beside(wall) | outskirts);
  const Points inner = situation.stones[attacker] & ~wall;
  window.for_each_part(window.spread(inner & window.beside(ways), inner), [&](Points chain) {
    const Points liberties = window.beside(chain) & vacant;
    if (has_several(liberties & ways) && count_of(liberties) > 2) wall |= chain;
  });
  return wall;
}

class EyeCounter {
 public:
  EyeCounter(const Window& window, const Situation& situation, Points outskirts)
      : window_{window},
        situation_{situation},
        own_{situation.stones[defender]},
        wall_{wall_of(window, situation, outskirts)},
        vacant_{window.all() & ~own_ & ~situation.stones[attacker]},
        unspoiled_{window.all() & ~wall_ & ~outskirts & ~window.beside(wall_ | outskirts)},
        reachable_{vacant_ & ~unspoiled_} {
    const Window::Counted corners = window.count_at_corners(wall_);
    possible_ = unspoiled_ & ~corners.twice & ~(corners.once & window.edge());
    needs_corners_ = corners.once | window.edge();
    const Window::Counted sides_open = window.count_beside(reachable_);
    const Window::Counted corners_open = window.count_at_corners(reachable_);
    doubtful_ = sides_open.twice | (needs_corners_ & (corners_open.twice | (corners_open.once & sides_open.once)));
  }

  EyeRoom count(Points target) {
    const Points open = window_.all() & ~situation_.safe[attacker];
    EyeRoom room;
    cause_ = wall_ | (window_.beside(wall_ & ~situation_.safe[attacker]) & vacant_) | (unspoiled_ & own_);
    for (Points rest = target == 0 ? own_ : target & own_; rest != 0;) {
      const Points part = window_.spread(rest & -rest, open);
      rest &= ~part;
      if ((part & situation_.safe[defender]) != 0 || may_live_in(part, target)) room.living_room |= part;
    }
    room.eyes = room.living_room & possible_ & ~own_;
    room.firm_eyes = room.eyes & ~doubtful_;
    if (room.living_room == 0) room.cause = cause_ | (target == 0 ? unspoiled_ & ~window_.spread(own_, open) : 0);
    return room;
  }

 private:
  bool may_live_in(Points part, Points target) {
    const Points space = part & unspoiled_ & ~own_;
    const Points doubtful = space & doubtful_;
    if (may_hold_two_eyes(space & ~doubtful)) return true;
    const Points left = space & ~spoiled_by_miai(doubtful);
    if (left != (space & ~doubtful) && may_hold_two_eyes(left)) return true;
    // Stones that are short of liberties may be given up, and an eye made where they stood.
    Points given_up = 0;
    window_.for_each_part(window_.spread(part & own_ & possible_ & ~doubtful_, own_), [&](Points chain) {
      if (count_of(window_.beside(chain) & vacant_) <= 2 && count_of(chain) <= 6 && (chain & target) == 0 &&
          chain != (part & own_))
        given_up |= chain & possible_ & ~doubtful_;
    });
    return given_up != 0 && may_hold_two_eyes(left | given_up);
  }

  /// Pairs up points that the wall can reach. Whichever of a pair the defender takes, the attacker takes the other.
  Points spoiled_by_miai(Points doubtful) {
    std::array<Points, 64> pairs;
    std::size_t pair_count = 0;
    Points paired = 0;
    Points spoiled = 0;
    while (doubtful != 0) {
      const Spot spot = take_first(doubtful);
      const Points itself = window_.only(spot);
      const Points needed =
          reachable_ & (window_.neighbours(spot) | ((itself & needs_corners_) != 0 ? window_.corners(spot) : 0));
      bool is_spoiled = false;
      for (std::size_t index = 0; index < pair_count; ++index) is_spoiled = is_spoiled || (pairs[index] & ~needed) == 0;
      if (const Points free = needed & ~paired; !is_spoiled && has_several(free)) {
        paired |= pairs[pair_count++] = only_first(free) | only_first(free & (free - 1));
        is_spoiled = true;
      }
      if (is_spoiled) spoiled |= itself;
    }
    cause_ |= paired;
    return spoiled;
  }

  bool may_hold_two_eyes(Points space) {
    int eyes = 0;
    while (space != 0 && eyes < 2) {
      const Points part = window_.spread(only_first(space), space);
      space ^= part;
      eyes += most_eyes_in(part);
    }
    return eyes >= 2;
  }

  /// Room for a seki counts as two.
  int most_eyes_in(Points space) {
    const Points eyes = space & possible_;
    if (!has_several(space)) return eyes != 0 ? 1 : 0;
    const int size = count_of(space);
    if (size > 5) return 2;
    const bool are_apart = has_several(eyes) && (eyes & (eyes - 1) & ~window_.neighbours(first_of(eyes))) != 0;
    if (size <= 3 && !are_apart && count_of(eyes) < 3) return eyes != 0 ? 1 : 0;
    // Stones that lie apart can be captured one by one.
    const Points stones_inside = space & situation_.stones[attacker];
    if (window_.spread(only_first(stones_inside), stones_inside) != stones_inside) return 2;
    const Points inside = window_.count_beside(space).twice & space;
    const int in_square = count_of(inside) == 4 ? 1 : 0;
    if (size == 4 && in_square == 1) return 1;
    for (Points stones = inside & situation_.stones[attacker]; stones != 0;) {
      const Spot vital = take_first(stones);
      if (count_of(window_.neighbours(vital) & space) + 1 + in_square < size) continue;
      // In a bulky five, stones on both the tail and the far corner can only be filled up to a living shape.
      const bool holds_far_corner = (stones_inside & ~window_.neighbours(vital) & ~window_.only(vital)) != 0;
      if (holds_far_corner && (stones_inside & ~inside) != 0) continue;
      cause_ |= space;
      return 1;
    }
    return 2;
  }

  const Window& window_;
  const Situation& situation_;
  Points own_;
  Points wall_;
  Points vacant_;
  /// Not beside the wall.
  Points unspoiled_;
  /// Vacant and beside the wall.
  Points reachable_;
  /// Unspoiled, and not made false by the wall.
  Points possible_ = 0;
  /// One more stone of the wall at a corner would make it false.
  Points needs_corners_ = 0;
  /// It needs two of the reachable points.
  Points doubtful_ = 0;
  Points cause_ = 0;
};

}  // namespace

EyeRoom eye_room_of(const Window& window, const Situation& situation, Points outskirts, Points target) {
  return EyeCounter{window, situation, outskirts}.count(target);
}

}  // namespace kifu::go::life
