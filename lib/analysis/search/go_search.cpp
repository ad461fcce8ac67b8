#include "analysis/search/go_search.hpp"

#include <algorithm>
#include <bit>
#include <string>
#include <tuple>
#include <utility>

namespace kifu::go {
namespace {

constexpr unsigned bit_of(Stone stone) { return 1U << static_cast<unsigned>(stone); }
constexpr unsigned vacant = bit_of(Stone::none);
constexpr unsigned anything = vacant | bit_of(Stone::black) | bit_of(Stone::white);

unsigned allowed_by(char sign, bool is_swapped) {
  if (sign == '.' || sign == '?') return sign == '.' ? vacant : anything;
  return bit_of((to_lower(sign) == 'x') != is_swapped ? Stone::black : Stone::white) | (is_lower(sign) ? vacant : 0);
}

void for_each_point_of(Size size, const auto& visit) { for_each_point(whole_board(size), visit); }

std::size_t index_in(Size size, Offset at) {
  return static_cast<std::size_t>(at.y) * static_cast<std::size_t>(size.width) + static_cast<std::size_t>(at.x);
}

}  // namespace

PatternSearch::PatternSearch(const SearchPattern& pattern, const SearchOptions& options)
    : pattern_{pattern}, options_{options} {
  for (int y = pattern.height() - 1; y >= 0; --y) {
    const std::string& row = pattern.rows[static_cast<std::size_t>(y)];
    if (row.find_first_not_of('#') == npos) continue;
    first_cell_ = {static_cast<int>(row.find_first_not_of('#')), y};
    inner_size_ = {pattern.width() - static_cast<int>(std::ranges::count(row, '#')), inner_size_.height + 1};
    stones_ += static_cast<int>(std::ranges::count_if(row, is_upper));
  }
  for (int index = 0; index < Symmetry::count * (options.swaps_colors ? 2 : 1); ++index) {
    Image image = image_under(Symmetry{index % Symmetry::count}, index >= Symmetry::count);
    image.is_repeat = std::ranges::any_of(images_, [&](const Image& other) {
      return other.size == image.size && other.touches == image.touches && other.allowed == image.allowed;
    });
    images_.push_back(std::move(image));
  }
}

PatternSearch::Image PatternSearch::image_under(Symmetry symmetry, bool is_swapped) const {
  Image image{symmetry, is_swapped, symmetry(inner_size_)};
  // By `Heading`.
  const std::array<bool, 4> touches{first_cell_.y > 0, first_cell_.x > 0,
                                    first_cell_.x + inner_size_.width < pattern_.width(),
                                    first_cell_.y + inner_size_.height < pattern_.height()};
  const Point middle{1, 1};
  for (std::size_t heading = 0; heading < touches.size(); ++heading) {
    const Offset turned = symmetry(middle + neighbour_offsets.at(heading), Size{3, 3}) - middle;
    image.touches.at(static_cast<std::size_t>(std::ranges::find(neighbour_offsets, turned) -
                                              neighbour_offsets.begin())) = touches.at(heading);
  }
  image.allowed.resize(index_in(image.size, {0, image.size.height}));
  for_each_point_of(inner_size_, [&](Point point) {
    const Test test{symmetry(point, inner_size_) - Point{},
                    allowed_by(pattern_.at({first_cell_.x + point.x, first_cell_.y + point.y}), is_swapped)};
    image.allowed[index_in(image.size, test.at)] = test.allowed;
    if (test.allowed == anything) return;
    image.tests.push_back(test);
    // A move puts a stone on a vacant point, or takes one away.
    const bool wants_stone = (test.allowed & vacant) == 0;
    image.triggers.at(wants_stone ? static_cast<std::size_t>(std::countr_zero(test.allowed)) : 0).push_back({test.at});
  });
  std::ranges::stable_partition(image.tests, [](const Test& test) { return (test.allowed & vacant) == 0; });
  for (std::vector<Trigger>& triggers : image.triggers) {
    for (Trigger& trigger : triggers) {
      const auto beside = std::ranges::find_if(image.tests, [&](const Test& test) {
        return test.at != trigger.at && std::abs(test.at.x - trigger.at.x) <= 1 &&
               std::abs(test.at.y - trigger.at.y) <= 1;
      });
      if (beside != image.tests.end())
        trigger.neighbour = {{beside->at.x - trigger.at.x + 1, beside->at.y - trigger.at.y + 1}, beside->allowed};
    }
  }
  return image;
}

void PatternSearch::fit_to(Size size) {
  if (std::exchange(fitted_size_, size) == size) return;
  fitting_.clear();
  for (Image& image : images_) {
    const auto [up, left, right, down] = image.touches;
    const Offset room{size.width - image.size.width, size.height - image.size.height};
    image.lowest = {right ? std::max(room.x, 0) : 0, down ? std::max(room.y, 0) : 0};
    image.highest = {left ? std::min(room.x, 0) : room.x, up ? std::min(room.y, 0) : room.y};
    if (!image.is_repeat && image.lowest.x <= image.highest.x && image.lowest.y <= image.highest.y)
      fitting_.push_back(&image);
  }
  is_free_ = std::ranges::any_of(fitting_, [](const Image* image) { return image->lowest != image->highest; });
}

bool PatternSearch::matches_at(const Image& image, Offset corner) const {
  const Point first = Point{} + corner;
  for (const Test& test : image.tests) {  // NOLINT(readability-use-anyofallof): most calls end at the first test
    if ((test.allowed & bit_of(board_.at(first + test.at))) == 0) return false;
  }
  return true;
}

bool PatternSearch::matches_around(Point changed) const {
  const Stone stone = board_.at(changed);
  std::array<Stone, 9> around{};
  for (int index = 0; index < 9 && is_free_; ++index)
    around[static_cast<std::size_t>(index)] = board_.at_or_edge(changed.x + index % 3 - 1, changed.y + index / 3 - 1);
  for (const Image* image : fitting_) {
    if (image->lowest == image->highest) {
      // It has one place, as a corner has.
      const Offset at{changed.x - image->lowest.x, changed.y - image->lowest.y};
      const bool is_inside = at.x >= 0 && at.y >= 0 && at.x < image->size.width && at.y < image->size.height;
      if (is_inside && (image->allowed[index_in(image->size, at)] & bit_of(stone)) != 0 &&
          matches_at(*image, image->lowest))
        return true;
      continue;
    }
    for (const auto& [at, neighbour] : image->triggers[static_cast<std::size_t>(stone)]) {
      if ((neighbour.allowed & bit_of(around[index_in({3, 3}, neighbour.at)])) == 0) continue;
      const Offset corner{changed.x - at.x, changed.y - at.y};
      const bool fits = corner.x >= image->lowest.x && corner.x <= image->highest.x && corner.y >= image->lowest.y &&
                        corner.y <= image->highest.y;
      if (fits && matches_at(*image, corner)) return true;
    }
  }
  return false;
}

void PatternSearch::for_each_match(const auto& visit) const {
  for (const Image& image : images_) {
    for (int y = image.lowest.y; y <= image.highest.y; ++y) {
      for (int x = image.lowest.x; x <= image.highest.x; ++x) {
        if (matches_at(image, {x, y})) visit(image, Offset{x, y});
      }
    }
  }
}

/// Of several matches, one that holds the next move tells the most. The lowest name for that move is taken, so moves
/// that the pattern's own symmetry makes equal get the same one.
std::optional<Hit> PatternSearch::hit_before(const Game& game, NodeId next_move) const {
  const Move next = next_move == no_node ? Move{} : game.tree[next_move].step.move;
  std::optional<std::tuple<bool, bool, NextPlay>> best;
  for_each_match([&](const Image& image, Offset corner) {
    std::tuple<bool, bool, NextPlay> found{true, image.is_swapped, NextPlay::elsewhere()};
    for_each_point_of(inner_size_, [&](Point point) {
      if (next.action != Action::play || image.symmetry(point, inner_size_) + corner != next.point) return;
      const Point seen = point + Offset{first_cell_.x + pattern_.origin.x, first_cell_.y + pattern_.origin.y};
      found = {false, image.is_swapped, NextPlay{to_sgf(seen), {}, mark_of(seen)}};
    });
    best = std::min(best.value_or(found), found);
  });
  if (!best) return std::nullopt;
  Hit hit{.is_swapped = std::get<1>(*best)};
  if (next.action == Action::pass) {
    hit.next = hit.next_for_people = "pass";
    hit.play = NextPlay::pass();
  }
  if (next.action != Action::play) return hit;
  hit.next = to_sgf(next.point);
  hit.next_for_people = game.size.contains(next.point) ? to_label(next.point, game.size) : hit.next;
  hit.play = std::get<2>(*best);
  return hit;
}

struct PatternSearch::Finder : Visitor {
  const PatternSearch& search;
  const Game& game;
  SearchResult result;
  /// On the board. A whole position can stand only while this is the number of its own.
  int stones = 0;

  bool at_node(const Ply& ply) {
    if (result.hit || (ply.variation > 0 && !search.options_.follows_variations)) return false;
    if (ply.node == root_node || ply.step.setup_count > 0) look_after_setup(ply);
    return !result.hit;
  }

  void at_foul(const Ply& /*ply*/, const Foul& /*foul*/) { result.has_met_foul = true; }

  void after_move(const Ply& ply) {
    if (ply.step.move.action != Action::play) return;
    const int captured = ply.board.captured_since(ply.before);
    stones += 1 - captured;
    bool may_match = false;
    if (search.pattern_.is_whole_position) {
      may_match = stones == search.stones_;
    } else if (captured == 0) {
      may_match = search.matches_around(ply.step.move.point);
    } else {
      ply.board.for_each_change(ply.before,
                                [&](Point point) { may_match = may_match || search.matches_around(point); });
    }
    if (may_match) look(ply, game.tree[ply.node].first_child, ply.number);
  }

  [[gnu::noinline]] void look_after_setup(const Ply& ply) {
    stones = 0;
    if (ply.step.setup_count > 0)
      for_each_point_of(game.size, [&](Point point) { stones += ply.board.at(point) == Stone::none ? 0 : 1; });
    if (stones >= search.stones_) look(ply, ply.node, ply.number - (ply.step.is_move() ? 1 : 0));
  }

  [[gnu::noinline]] void look(const Ply& ply, NodeId next, int moves_played) {
    result.hit = search.hit_before(game, first_move_from(game.tree, next));
    if (!result.hit) return;
    result.hit->variation = ply.variation;
    result.hit->move = moves_played;
  }

  int save() const { return stones; }
  void restore(int saved) { stones = saved; }
};

[[gnu::flatten]] SearchResult PatternSearch::find(const Game& game) {
  fit_to(game.size);
  if (fitting_.empty()) return {};
  Finder finder{{}, *this, game};
  for_each_position(game, board_, finder);
  return std::move(finder.result);
}

}  // namespace kifu::go
