#pragma once

#include <vector>

namespace kifu::go {

/// Benson's test: the stones that cannot be captured even if their side always passes.
///
/// `Grid` has a type `Points` with the operators of a bit set, and `all()`, `beside(points)`, `is_empty(points)`,
/// `spread(start, within)` and `for_each_part(points, visit)`, which visits each connected part.
template <typename Grid>
class BensonTest {
 public:
  using Points = Grid::Points;

  struct Life {
    Points stones{};
    /// The regions that they need as eyes.
    Points eyes{};
  };

  /// `outside` are the points that no eye may have.
  Life find(const Grid& grid, const Points& own, const Points& vacant, const Points& outside) {
    const Points far = (vacant & ~grid.beside(own)) | outside;
    regions_.clear();
    const Points others = grid.all() & ~own;
    grid.for_each_part(others & ~grid.spread(far, others),
                       [this](const Points& region) { regions_.push_back(region); });
    if (regions_.size() < 2) return {};
    chains_.clear();
    grid.for_each_part(own, [this](const Points& chain) { chains_.push_back(chain); });
    Points dead{};
    const auto lacks_eyes = [&](const Points& chain) {
      const Points beyond = vacant & ~grid.beside(chain);
      int eyes = 0;
      for (const Points& region : regions_) eyes += grid.is_empty(region & beyond) ? 1 : 0;
      if (eyes < 2) dead = dead | chain;
      return eyes < 2;
    };
    while (std::erase_if(chains_, lacks_eyes) > 0) {
      const Points spoiled = grid.beside(dead);
      std::erase_if(regions_, [&](const Points& region) { return !grid.is_empty(region & spoiled); });
    }
    Life life{own & ~dead};
    for (const Points& region : regions_) life.eyes = life.eyes | region;
    return chains_.empty() ? Life{} : life;
  }

 private:
  std::vector<Points> regions_;
  std::vector<Points> chains_;
};

}  // namespace kifu::go
