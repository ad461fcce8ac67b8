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

/// The candidates for each state of the move's four neighbours, which rules out most of the table at once.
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

  const std::vector<Candidate>& operator[](const Scene& scene) const {
    std::size_t key = 0;
    for (const Offset offset : neighbour_offsets) {
      key = key * 4 + (scene.friends.has(offset) ? 0 : 1) + (scene.vacant.has(offset) ? 1 : 0) +
            ((scene.friends | scene.enemies | scene.vacant).has(offset) ? 0 : 2);
    }
    return candidates_[key];
  }

 private:
  /// Two bits a neighbour: friend, enemy, vacant, outside.
  void add(const Candidate& candidate) {
    for (std::size_t key = 0; key < candidates_.size(); ++key) {
      std::array<OffsetSet, 4> holding{};
      for (std::size_t index = 0; index < 4; ++index)
        holding[key >> (6 - 2 * index) & 3U] |= OffsetSet{neighbour_offsets[index]};
      if (fits(candidate.pattern, holding[0], holding[1], holding[2], holding[3]))
        candidates_[key].push_back(candidate);
    }
  }

  std::array<std::vector<Candidate>, 256> candidates_;
};

void look_around(Scene& scene) {
  constexpr int reach = OffsetSet::reach;
  const Size size = scene.board.size();
  const Point centre = scene.point;
  std::array<std::uint64_t, 3> bits{};  // by Stone
  for (int y = std::max(0, centre.y - reach); y <= std::min(size.height - 1, centre.y + reach); ++y) {
    for (int x = std::max(0, centre.x - reach); x <= std::min(size.width - 1, centre.x + reach); ++x) {
      const Stone stone = scene.board.at({static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)});
      bits[static_cast<std::size_t>(stone)] |= std::uint64_t{1}
                                               << ((y - centre.y + reach) * OffsetSet::side + x - centre.x + reach);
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
  for (const auto& [pattern, shape, symmetry] : index[scene]) {
    if (!fits(pattern, scene.friends, scene.enemies, scene.vacant, outside)) continue;
    if (naming.set.has(shape->tag) && shape != relation) continue;
    if (shape->holds != nullptr && !shape->holds({scene, symmetry})) continue;
    if (shape->is_secondary && naming.count == 0) add_tag(naming, Tag::open_point);
    add_tag(naming, shape->tag);
    if (relation == nullptr && !pattern.anchor.empty()) relation = shape;
    if (shape == relation) naming.anchors |= pattern.anchor;
  }
  if (naming.count == 0) add_tag(naming, Tag::open_point);
  return naming;
}

}  // namespace kifu::go
