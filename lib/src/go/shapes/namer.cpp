#include "go/shapes/namer.hpp"

#include "go/shapes/shape_index.hpp"

namespace kifu::go {
namespace {

void look_around(Scene& scene) {
  constexpr int reach = OffsetSet::reach;
  const Size size = scene.board.size();
  const Point centre = scene.point;
  const int first = std::max(0, centre.x - reach);
  const unsigned columns = (1U << (std::min(size.width, centre.x + reach + 1) - first)) - 1;
  std::uint64_t on_board = 0;
  std::array<std::uint64_t, 2> stones{};
  for (int y = std::max(0, centre.y - reach); y <= std::min(size.height - 1, centre.y + reach); ++y) {
    const int shift = (y - centre.y + reach) * OffsetSet::side + first - centre.x + reach;
    const std::array row = scene.board.eight_from({static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(y)});
    on_board |= std::uint64_t{columns} << shift;
    for (std::size_t side = 0; side < stones.size(); ++side)
      stones[side] |= std::uint64_t{row[side] & columns} << shift;
  }
  scene.friends = OffsetSet::of_bits(stones[index_of(scene.color)]);
  scene.enemies = OffsetSet::of_bits(stones[index_of(opponent(scene.color))]);
  scene.vacant = OffsetSet::of_bits(on_board) - scene.friends - scene.enemies;
}

void add_tag(Naming& naming, Tag tag) {
  if (!naming.set.has(tag)) naming.list[naming.count++] = tag;
  naming.set.add(tag);
}

}  // namespace

Naming name_move(Board& board, Move move, const RecentMoves& recent, Suicide suicide) {
  static const ShapeIndex index;
  Naming naming;
  if (move.action == Action::pass) {
    add_tag(naming, Tag::pass);
    return naming;
  }
  Scene scene{board, move.color, move.point, recent, effect_of(board, move.color, move.point, suicide)};
  if (!scene.effect.is_legal) return naming;
  naming.height = View::line_of(move.point, board.size());
  look_around(scene);

  const Shape* relation = nullptr;
  index.for_each_match(scene, [&](const Candidate& candidate) {
    const auto& [pattern, shape, symmetry] = candidate;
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
