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

  SearchResult find(const Game& game);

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
  };

  struct Finder;

  Image image_under(Symmetry symmetry, bool is_swapped) const;
  void fit_to(Size size);
  bool matches_at(const Image& image, Offset corner) const;
  bool matches_around(Point changed) const;
  /// Calls `visit(const Image&, Offset corner)` for every match on the board.
  void for_each_match(const auto& visit) const;
  std::optional<Hit> hit_before(const Game& game, NodeId next_move) const;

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
