#include "analysis/names/namer.hpp"

#include "analysis/names/vital_point.hpp"

namespace kifu::go {
namespace {

std::span<const ShapeIndex> shared_indexes() {
  static const std::array<ShapeIndex, touch_count> indexes{ShapeIndex{Touch::nothing}, ShapeIndex{Touch::only_enemies},
                                                           ShapeIndex{Touch::a_friend}};
  return indexes;
}

std::optional<Tag> finer_name(const Naming& naming, const EdgeDistances& place) {
  if (naming.name() == Tag::press && naming.set.has(Tag::taisha)) return Tag::taisha;
  if (naming.name() != Tag::corner_point) return std::nullopt;
  const int far = std::max(std::min(place.left(), place.right()), std::min(place.ahead(), place.behind()));
  if (far == 3) return Tag::three_three_point;
  constexpr std::array on_fifth_line{Tag::five_three_point, Tag::five_four_point, Tag::five_five_point};
  return far == 5 ? std::optional{on_fifth_line.at(static_cast<std::size_t>(place.line() - 3))} : std::nullopt;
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
    naming.add(Tag::pass);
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
    const bool is_new = naming.add(candidate.tag);
    relation += candidate.relation * bit(is_new) * bit(relation == 0);
    naming.anchors |= candidate.anchor.only_if(candidate.relation == relation);
  });
  if (naming.count == 0) naming.add(Tag::open_point);
  naming.finer = finer_name(naming, {scene.edges, Symmetry{0}});
  if (naming.finer) naming.add(*naming.finer);
  if (is_vital_point(scene)) naming.add(Tag::vital_point);
  return naming;
}

}  // namespace kifu::go
