#include "go/shapes/namer.hpp"

namespace kifu::go {
namespace {

const ShapeIndex& shape_index() {
  static const ShapeIndex index;
  return index;
}

/// Returns whether the tag is new.
bool add_tag(Naming& naming, Tag tag) {
  const bool is_new = !naming.set.has(tag);
  naming.list[naming.count] = tag;
  naming.count += is_new ? 1 : 0;
  naming.set.add(tag);
  return is_new;
}

}  // namespace

const CandidateSet& Namer::placed_at(const Scene& scene) {
  // Boards of 19, 13 and 9 lines get slots that do not overlap.
  const int width = scene.position.board().size().width;
  const int slot = width * (scene.point.y + 28) + scene.point.x;
  Remembered& remembered = remembered_[static_cast<std::size_t>(slot) % 1024];
  if (remembered.edges != scene.edges) remembered = {shape_index().placed_at(scene.edges), scene.edges};
  return remembered.placed;
}

Naming Namer::play_and_name(Position& position, Move move, const RecentMoves& recent, Suicide suicide) {
  Naming naming;
  if (move.action == Action::pass) {
    position.board().pass();
    add_tag(naming, Tag::pass);
    return naming;
  }
  const Outcome outcome = play_and_read(position, move.color, move.point, suicide);
  naming.fault = outcome.fault;
  if (outcome.fault != Fault::none) return naming;
  const Scene scene{position,
                    move.color,
                    move.point,
                    recent,
                    outcome.effects,
                    Place::edges_of(move.point, position.board().size()),
                    position.lines().around(move.point, move.color),
                    position.lines().around(move.point, opponent(move.color))};
  naming.height = Place{scene.edges, Symmetry{0}}.line();

  const ShapeIndex& index = shape_index();
  const Shape* relation = nullptr;
  index.matches(scene, placed_at(scene)).for_each([&](std::size_t number) {
    const Candidate& candidate = index[number];
    const bool is_new = add_tag(naming, candidate.tag);
    if (relation == nullptr && is_new && !candidate.anchor.empty()) relation = candidate.shape;
    if (candidate.shape == relation) naming.anchors |= candidate.anchor;
  });
  if (naming.count == 0) add_tag(naming, Tag::open_point);
  return naming;
}

}  // namespace kifu::go
