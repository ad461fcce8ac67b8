#include "analysis/names/namer.hpp"

namespace kifu::go {
namespace {

std::span<const ShapeIndex> shared_indexes() {
  static const std::array<ShapeIndex, touch_count> indexes{ShapeIndex{Touch::nothing}, ShapeIndex{Touch::only_enemies},
                                                           ShapeIndex{Touch::a_friend}};
  return indexes;
}

/// Returns whether the tag is new.
bool add_tag(Naming& naming, Tag tag) {
  const bool is_new = !naming.set.has(tag);
  naming.list[naming.count] = tag;
  naming.count += bit(is_new);
  naming.set.add(tag);
  return is_new;
}

}  // namespace

Namer::Namer() : indexes_{shared_indexes()} {}

inline const CandidateSet& Namer::placed_at(const Scene& scene, std::size_t touch) {
  const auto [width, height] = scene.position.board().size();
  const auto key = static_cast<std::uint32_t>(width << 24 | height << 16 | scene.point.y << 8 | scene.point.x);
  // Boards of 19, 13 and 9 lines get slots that do not overlap.
  const int slot = width * (scene.point.y + 29) + scene.point.x;
  Remembered& remembered = remembered_[static_cast<std::size_t>(slot) % slots][touch];
  if (remembered.key != key) remembered = {key, indexes_[touch].placed_at(scene.edges)};
  return remembered.placed;
}

Naming Namer::name(TrackedBoard& position, Move move, const RecentMoves& recent, const Board::Checkpoint& before) {
  Naming naming;
  if (move.action == Action::pass) {
    add_tag(naming, Tag::pass);
    return naming;
  }
  const Size size = position.board().size();
  const StoneLines::ByColor stones = position.lines().around(move.point);
  Scene scene{position,
              move.color,
              move.point,
              recent,
              EdgeDistances::edges_of(move.point, size),
              OffsetSet::of_bits(stones[index_of(move.color)]),
              OffsetSet::of_bits(stones[index_of(opponent(move.color))])};
  const auto touch = static_cast<std::size_t>(touch_of(scene.friends, scene.enemies));
  const ShapeIndex& index = indexes_[touch];
  // Before the move is read, so that the processor can wait for the tables meanwhile.
  const CandidateSet fitting = index.drawn_with(scene.friends, scene.enemies) & placed_at(scene, touch);

  scene.effects = effects_of(position, move.color, move.point, before);
  naming.height = EdgeDistances{scene.edges, Symmetry{0}}.line();
  unsigned relation = 0;
  index.confirmed(fitting, scene).for_each([&](std::size_t number) {
    const Candidate& candidate = index[number];
    const bool is_new = add_tag(naming, candidate.tag);
    relation += candidate.relation * bit(is_new) * bit(relation == 0);
    naming.anchors |= candidate.anchor.only_if(candidate.relation == relation);
  });
  if (naming.count == 0) add_tag(naming, Tag::open_point);
  return naming;
}

}  // namespace kifu::go
