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

void PatternSearch::for_each_match_around(Point changed, const auto& visit) const {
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
        visit(*image, image->lowest);
      continue;
    }
    for (const auto& [at, neighbour] : image->triggers[static_cast<std::size_t>(stone)]) {
      if ((neighbour.allowed & bit_of(around[index_in({3, 3}, neighbour.at)])) == 0) continue;
      const Offset corner{changed.x - at.x, changed.y - at.y};
      if (image->may_lie_at(corner) && matches_at(*image, corner)) visit(*image, corner);
    }
  }
}

void PatternSearch::for_each_match(const auto& visit) const {
  for (const Image* image : fitting_) {
    for (int y = image->lowest.y; y <= image->highest.y; ++y) {
      for (int x = image->lowest.x; x <= image->highest.x; ++x) {
        if (matches_at(*image, {x, y})) visit(*image, Offset{x, y});
      }
    }
  }
}

PatternSearch::Place PatternSearch::place_at(Offset corner, Size size) const {
  Place place{corner, size};
  for (std::size_t index = 0; index < images_.size(); ++index) {
    const Image& image = images_[index];
    if (image.size == size && image.may_lie_at(corner) && matches_at(image, corner)) place.images |= 1U << index;
  }
  return place;
}

/// Of the images that match, the one is taken that makes it Black's move and gives it the lowest name. So moves that
/// the pattern's own symmetry makes equal get the same one.
Sequel PatternSearch::sequel_at(const Place& place, Move move) const {
  std::optional<std::tuple<Color, int, int, bool>> best;
  for (std::size_t index = 0; index < images_.size(); ++index) {
    if ((place.images >> index & 1U) == 0) continue;
    const Image& image = images_[index];
    const Point inside = move.point + Offset{-place.corner.x, -place.corner.y};
    const Point seen = move.action == Action::pass ? Point{} : image.symmetry.inverse()(inside, place.size);
    const std::tuple found{image.is_swapped ? opponent(move.color) : move.color, int{seen.x}, int{seen.y},
                           image.is_swapped};
    best = std::min(best.value_or(found), found);
  }
  const auto [color, x, y, swaps] = best.value_or(std::tuple{move.color, 0, 0, false});
  if (move.action == Action::pass) return {NextPlay::pass(color), swaps};
  const Point seen = Point{} + Offset{x + first_cell_.x + pattern_.origin.x, y + first_cell_.y + pattern_.origin.y};
  return {{to_sgf(seen), {}, color, mark_of(seen)}, swaps};
}

struct PatternSearch::Finder : Visitor {
  /// A place, and how many moves had been played when the pattern came to stand there.
  struct Waiting {
    Place place;
    int since;
  };

  const PatternSearch& search;
  const Game& game;
  bool wants_sequels;
  SearchResult result;
  /// On the board. A whole position can stand only while this is the number of its own.
  int stones = 0;
  int moves = 0;
  /// The places in which no move has followed yet.
  std::vector<Waiting> waiting;
  /// For each rectangle, whether it has counted.
  std::vector<bool> has_counted;

  bool at_node(const Ply& ply) {
    if (is_done() || (ply.variation > 0 && !search.options_.follows_variations)) return false;
    if (ply.node == root_node || ply.step.setup_count > 0) look_after_setup(ply);
    return !is_done();
  }

  bool is_done() const {
    return result.hit && (!wants_sequels || (search.pattern_.is_whole_position && waiting.empty()));
  }

  void at_foul(const Ply& /*ply*/, const Foul& /*foul*/) { result.has_met_foul = true; }

  void after_move(const Ply& ply) {
    moves = ply.number;
    if (!waiting.empty()) take_as_sequel(ply.step.move);
    if (ply.step.move.action != Action::play) return;
    const int captured = ply.board.captured_since(ply.before);
    stones += 1 - captured;
    const auto note = [&](const Image& image, Offset corner) { note_match(ply, true, image.size, corner); };
    if (search.pattern_.is_whole_position) {
      if (stones == search.stones_) search.for_each_match(note);
    } else if (captured == 0) {
      search.for_each_match_around(ply.step.move.point, note);
    } else {
      ply.board.for_each_change(ply.before, [&](Point point) { search.for_each_match_around(point, note); });
    }
  }

  [[gnu::noinline]] void look_after_setup(const Ply& ply) {
    stones = 0;
    if (ply.step.setup_count > 0)
      for_each_point_of(game.size, [&](Point point) { stones += ply.board.at(point) == Stone::none ? 0 : 1; });
    if (stones < search.stones_) return;
    search.for_each_match([&](const Image& image, Offset corner) { note_match(ply, false, image.size, corner); });
  }

  [[gnu::noinline]] void note_match(const Ply& ply, bool is_after_move, Size size, Offset corner) {
    has_counted.resize(2 * index_in(game.size, {0, game.size.height}));
    const std::size_t number = 2 * index_in(game.size, corner) + (size == search.inner_size_ ? 0 : 1);
    if (has_counted[number]) return;
    has_counted[number] = true;
    const Place place = search.place_at(corner, size);
    if (wants_sequels) waiting.push_back({place, moves});
    if (!result.hit) note_hit(ply.variation, is_after_move ? game.tree[ply.node].first_child : ply.node);
    // Of several matches at one moment, one with the game's own colours is named.
    if (result.hit && result.hit->move == moves && result.hit->variation == ply.variation && !is_swapped(place))
      result.hit->is_swapped = false;
  }

  void note_hit(int variation, NodeId from) {
    Hit& hit = result.hit.emplace(Hit{.variation = variation, .move = moves, .is_swapped = true});
    const NodeId next = first_move_from(game.tree, from);
    if (next == no_node) return;
    const Move move = game.tree[next].step.move;
    hit.next = to_sgf(move);
    const bool has_label = move.action == Action::play && game.size.contains(move.point);
    hit.next_for_people = has_label ? to_label(move.point, game.size) : hit.next;
  }

  [[gnu::noinline]] void take_as_sequel(Move move) {
    std::erase_if(waiting, [&](const Waiting& each) {
      const bool follows =
          move.action == Action::pass ? search.pattern_.is_whole_position : each.place.holds(move.point);
      if (follows) result.sequels.push_back(search.sequel_at(each.place, move));
      return follows;
    });
  }

  [[gnu::noinline]] void end_line() {
    for (const auto& [place, since] : std::exchange(waiting, {}))
      result.sequels.push_back({since == moves ? NextPlay{} : NextPlay::elsewhere(), is_swapped(place)});
  }

  std::pair<int, int> save() const { return {stones, moves}; }
  void restore(std::pair<int, int> saved) {
    end_line();
    std::tie(stones, moves) = saved;
  }
};

[[gnu::flatten]] SearchResult PatternSearch::find(const Game& game, bool wants_sequels) {
  fit_to(game.size);
  if (fitting_.empty()) return {};
  Finder finder{{}, *this, game, wants_sequels};
  for_each_position(game, board_, finder);
  finder.end_line();
  return std::move(finder.result);
}

}  // namespace kifu::go
