#pragma once

#include <vector>

#include "go/shapes/shape_table.hpp"

namespace kifu::go {

/// A diagram in one orientation, as the points that may not hold each thing.
struct Pattern {
  OffsetSet no_friend;
  OffsetSet no_enemy;
  OffsetSet not_vacant;
  OffsetSet on_board;
  OffsetSet anchor;
  bool operator==(const Pattern&) const = default;
};

struct Candidate {
  Pattern pattern;
  const Shape* shape;
  Symmetry symmetry;
};

/// The shape table in every orientation. For each way that one side's stones can stand in each row near the move, it
/// holds the candidates that allow it, as bits. Intersecting those rules out nearly all of the table at once.
class ShapeIndex {
 public:
  ShapeIndex();

  /// Calls `visit(Candidate)` for each diagram that fits, in order of precedence.
  template <typename Visit>
  void for_each_match(const Scene& scene, Visit visit) const {
    const Bits bits = allowed_in(scene);
    const OffsetSet outside = OffsetSet::square(OffsetSet::reach) - scene.friends - scene.enemies - scene.vacant;
    for (std::size_t word = 0; word < bits.size(); ++word) {
      for (std::uint64_t rest = bits[word]; rest != 0; rest &= rest - 1) {
        const Candidate& candidate = candidates_[word * 64 + static_cast<std::size_t>(std::countr_zero(rest))];
        const Pattern& pattern = candidate.pattern;
        if (((pattern.not_vacant & scene.vacant) | (pattern.on_board & outside)).empty()) visit(candidate);
      }
    }
  }

 private:
  using Bits = std::array<std::uint64_t, 12>;
  using ByRow = std::array<std::array<Bits, std::size_t{1} << OffsetSet::side>, OffsetSet::side>;

  void add(const Candidate& candidate);
  Bits allowed_in(const Scene& scene) const;

  std::vector<Candidate> candidates_;
  std::array<Bits, 16> by_edges_{};
  ByRow by_friends_{};
  ByRow by_enemies_{};
};

}  // namespace kifu::go
