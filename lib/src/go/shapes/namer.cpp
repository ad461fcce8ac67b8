#include "go/shapes/namer.hpp"

#include <vector>

#include "go/shapes/shape_table.hpp"

namespace kifu::go {
namespace {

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

Pattern compile(std::string_view diagram, Symmetry symmetry) {
  const auto stride = static_cast<int>(std::min(diagram.find(' '), diagram.size())) + 1;
  const auto centre = static_cast<int>(diagram.find('*'));
  Pattern pattern;
  for (int at = 0; at < std::ssize(diagram); ++at) {
    const std::string_view sign = diagram.substr(static_cast<std::size_t>(at), 1);
    if (contains(" *?", sign)) continue;
    const OffsetSet point{symmetry(Offset{at % stride - centre % stride, centre / stride - at / stride})};
    if (contains("OE.o-", sign)) pattern.no_friend |= point;
    if (contains("XF.x-+", sign)) pattern.no_enemy |= point;
    if (contains("XFOE+", sign)) pattern.not_vacant |= point;
    if (contains("XFOE.", sign)) pattern.on_board |= point;
    if (contains("FE", sign)) pattern.anchor |= point;
  }
  return pattern;
}

bool fits(const Pattern& pattern, OffsetSet friends, OffsetSet enemies, OffsetSet vacant, OffsetSet outside) {
  return ((pattern.no_friend & friends) | (pattern.no_enemy & enemies) | (pattern.not_vacant & vacant) |
          (pattern.on_board & outside))
      .empty();
}

/// For each thing that each point near the move can hold, the candidates that allow it, as bits. Intersecting those
/// rules out most of the table at once.
class Index {
 public:
  Index() {
    for (const Shape& shape : all_shapes()) {
      std::vector<Pattern> seen;
      for (int turn = 0; turn < (shape.diagram == "*" ? 1 : Symmetry::count); ++turn) {
        const Pattern pattern = compile(shape.diagram, Symmetry{turn});
        // A condition can tell apart orientations that the diagram cannot.
        if (shape.holds == nullptr && std::ranges::find(seen, pattern) != seen.end()) continue;
        seen.push_back(pattern);
        add({pattern, &shape, Symmetry{turn}});
      }
    }
  }

  /// In order of precedence.
  template <typename Visit>
  void for_each_candidate(const Scene& scene, Visit visit) const {
    Bits bits = by_edges_[near_edges(scene)];
    for (std::size_t at = 0; at < near.size(); ++at) {
      const Stone stone = scene.board.at_or_edge(scene.point.x + near[at].x, scene.point.y + near[at].y);
      const bool is_swapped = scene.color == Color::white && (stone == Stone::black || stone == Stone::white);
      const Bits& allowed = allowing_[at][static_cast<std::size_t>(stone) ^ (is_swapped ? 3U : 0U)];
      for (std::size_t word = 0; word < bits.size(); ++word) bits[word] &= allowed[word];
    }
    for (std::size_t word = 0; word < bits.size(); ++word) {
      for (std::uint64_t rest = bits[word]; rest != 0; rest &= rest - 1)
        visit(candidates_[word * 64 + static_cast<std::size_t>(std::countr_zero(rest))]);
    }
  }

 private:
  using Bits = std::array<std::uint64_t, 12>;
  static constexpr std::array<Offset, 12> near{
      {{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -2}, {-2, 0}, {2, 0}, {0, 2}}};

  /// One bit for each of `neighbour_offsets` that leads to a nearest edge from the third to sixth line.
  static std::size_t near_edges(const Scene& scene) {
    const Size size = scene.board.size();
    const int line = View::line_of(scene.point, size);
    const std::array lines{scene.point.y + 1, scene.point.x + 1, size.width - scene.point.x,
                           size.height - scene.point.y};
    std::size_t edges = 0;
    for (std::size_t at = 0; at < lines.size(); ++at) edges |= lines[at] == line ? std::size_t{1} << at : 0;
    return line >= 3 && line <= 6 ? edges : 0;
  }

  void add(const Candidate& candidate) {
    const std::size_t word = candidates_.size() / 64;
    const std::uint64_t bit = std::uint64_t{1} << candidates_.size() % 64;
    const auto left =
        std::ranges::find(neighbour_offsets, candidate.symmetry(Offset{-1, 0})) - neighbour_offsets.begin();
    for (std::size_t edges = 0; edges < by_edges_.size(); ++edges) {
      if (!candidate.shape->has_edge_on_left || (edges >> left & 1U) != 0) by_edges_[edges].at(word) |= bit;
    }
    const Pattern& pattern = candidate.pattern;
    // In the order of `Stone`, with black to move.
    const std::array forbidding{pattern.not_vacant, pattern.no_friend, pattern.no_enemy, pattern.on_board};
    for (std::size_t at = 0; at < near.size(); ++at) {
      for (std::size_t held = 0; held < forbidding.size(); ++held) {
        if (!forbidding[held].has(near[at])) allowing_[at][held].at(word) |= bit;
      }
    }
    candidates_.push_back(candidate);
  }

  std::vector<Candidate> candidates_;
  std::array<Bits, 16> by_edges_{};
  std::array<std::array<Bits, 4>, near.size()> allowing_{};
};

void look_around(Scene& scene) {
  constexpr int reach = OffsetSet::reach;
  const Size size = scene.board.size();
  const Point centre = scene.point;
  std::array<std::uint64_t, 3> bits{};  // by Stone
  const int first = std::max(0, centre.x - reach);
  const int last = std::min(size.width - 1, centre.x + reach);
  for (int y = std::max(0, centre.y - reach); y <= std::min(size.height - 1, centre.y + reach); ++y) {
    std::uint64_t bit = std::uint64_t{1} << ((y - centre.y + reach) * OffsetSet::side + first - centre.x + reach);
    for (const Stone stone :
         scene.board.row({static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(y)}, last - first + 1)) {
      bits[static_cast<std::size_t>(stone)] |= bit;
      bit <<= 1U;
    }
  }
  scene.vacant = OffsetSet::of_bits(bits[0]);
  scene.friends = OffsetSet::of_bits(bits[static_cast<std::size_t>(stone_of(scene.color))]);
  scene.enemies = OffsetSet::of_bits(bits[static_cast<std::size_t>(stone_of(opponent(scene.color)))]);
}

void add_tag(Naming& naming, Tag tag) {
  if (!naming.set.has(tag)) naming.list[naming.count++] = tag;
  naming.set.add(tag);
}

}  // namespace

Naming name_move(Board& board, Move move, const RecentMoves& recent, Suicide suicide) {
  static const Index index;
  Naming naming;
  if (move.action == Action::pass) {
    add_tag(naming, Tag::pass);
    return naming;
  }
  Scene scene{board, move.color, move.point, recent, effect_of(board, move.color, move.point, suicide)};
  if (!scene.effect.is_legal) return naming;
  naming.height = View::line_of(move.point, board.size());
  look_around(scene);
  const OffsetSet outside = OffsetSet::square(OffsetSet::reach) - scene.friends - scene.enemies - scene.vacant;

  const Shape* relation = nullptr;
  index.for_each_candidate(scene, [&](const Candidate& candidate) {
    const auto& [pattern, shape, symmetry] = candidate;
    if (!fits(pattern, scene.friends, scene.enemies, scene.vacant, outside)) return;
    if (naming.set.has(shape->tag) && shape != relation) return;
    if (shape->holds != nullptr && !shape->holds({scene, symmetry})) return;
    if (shape->is_secondary && naming.count == 0) add_tag(naming, Tag::open_point);
    add_tag(naming, shape->tag);
    if (relation == nullptr && !pattern.anchor.empty()) relation = shape;
    if (shape == relation) naming.anchors |= pattern.anchor;
  });
  if (naming.count == 0) add_tag(naming, Tag::open_point);
  return naming;
}

}  // namespace kifu::go
