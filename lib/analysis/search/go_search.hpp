#pragma once

#include <array>
#include <optional>
#include <vector>

#include "analysis/search/go_pattern.hpp"
#include "analysis/search/hit.hpp"
#include "record/go_walk.hpp"

namespace kifu::go {

/// Looks for one pattern in game after game. Not for sharing between threads.
class PatternSearch {
 public:
  PatternSearch(const SearchPattern& pattern, const SearchOptions& options);

  SearchResult find(const Game& game, bool wants_sequels = false);

 private:
  /// A point that the pattern says something about, with a bit for each `Stone` that may be there.
  struct Test {
    Offset at;
    unsigned allowed;
  };

  /// A point that a change can put right, and a test of one beside it, by its place in the 3 by 3 points around.
  struct Trigger {
    Offset at;
    Test neighbour{{1, 1}, ~0U};
  };

  /// The pattern under one symmetry, and perhaps with its colours swapped. Its first point on the board is at 0, 0.
  struct Image {
    Symmetry symmetry;
    bool is_swapped;
    Size size;
    /// The edges that it must touch, by `Heading`.
    std::array<bool, 4> touches{};
    /// What each point allows, row by row.
    std::vector<unsigned> allowed;
    /// Stones first, since they fail soonest.
    std::vector<Test> tests;
    /// By `Stone`: the points that can come right when that appears there.
    std::array<std::vector<Trigger>, 3> triggers;
    /// An earlier image is the same.
    bool is_repeat = false;
    /// Where its first point can lie on the present board.
    Offset lowest;
    Offset highest;

    bool may_lie_at(Offset corner) const {
      return corner.x >= lowest.x && corner.x <= highest.x && corner.y >= lowest.y && corner.y <= highest.y;
    }
  };

  /// A rectangle of the board in which the pattern has stood, with a bit for each image that matched there.
  struct Place {
    Offset corner;
    Size size;
    unsigned images = 0;

    bool holds(Point point) const {
      const Offset at{point.x - corner.x, point.y - corner.y};
      return at.x >= 0 && at.y >= 0 && at.x < size.width && at.y < size.height;
    }
  };

  struct Finder;

  Image image_under(Symmetry symmetry, bool is_swapped) const;
  void fit_to(Size size);
  bool matches_at(const Image& image, Offset corner) const;
  /// Calls `visit(const Image&, Offset corner)` for every match on the board.
  void for_each_match(const auto& visit) const;
  /// The same for those that a change at the point can have brought about.
  void for_each_match_around(Point changed, const auto& visit) const;
  Place place_at(Offset corner, Size size) const;
  /// For a move inside the place, or a pass.
  Sequel sequel_at(const Place& place, Move move) const;
  /// Whether it has matched only with the colours swapped.
  static bool is_swapped(const Place& place) { return place.images % (1U << Symmetry::count) == 0; }

  const SearchPattern& pattern_;
  SearchOptions options_;
  /// The cell of the pattern where the board begins, and how much of it lies on the board.
  Offset first_cell_;
  Size inner_size_{0, 0};
  int stones_ = 0;
  std::vector<Image> images_;
  /// Those that are no repeats, and that the present board has room for.
  std::vector<const Image*> fitting_;
  /// Some of them can lie in more than one place.
  bool is_free_ = false;
  Size fitted_size_{0, 0};
  Board board_;
};

}  // namespace kifu::go
