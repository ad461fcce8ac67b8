#include "analysis/names/shape_index.hpp"

#include <stdexcept>

namespace kifu::go {
namespace {

Pattern compile(std::string_view diagram, Symmetry symmetry) {
  const auto stride = static_cast<int>(std::min(diagram.find(' '), diagram.size())) + 1;
  const auto centre = static_cast<int>(diagram.find('*'));
  Pattern pattern;
  for (int at = 0; at < std::ssize(diagram); ++at) {
    const std::string_view sign = diagram.substr(static_cast<std::size_t>(at), 1);
    if (contains(" *?", sign)) continue;
    const OffsetSet point{symmetry(Offset{at % stride - centre % stride, centre / stride - at / stride})};
    if (contains("XF", sign)) pattern.friends |= point;
    if (contains("OE", sign)) pattern.enemies |= point;
    if (contains(".o-", sign)) pattern.no_friend |= point;
    if (contains(".x-", sign)) pattern.no_enemy |= point;
    if (contains("XFOE.", sign)) pattern.on_board |= point;
    if (sign == "#") pattern.off_board |= point;
    if (contains("FE", sign)) pattern.anchor |= point;
  }
  return pattern;
}

bool can_fit(const Pattern& pattern, Touch touch) {
  const OffsetSet beside = OffsetSet::neighbours();
  if (touch == Touch::a_friend) return !(pattern.no_friend | pattern.enemies).includes(beside);
  if (touch == Touch::only_enemies && pattern.no_enemy.includes(beside)) return false;
  return touch_of(pattern.friends, pattern.enemies) <= touch;
}

OffsetSet on_board_around(const EdgeDistances::Edges& edges) {
  const EdgeDistances place{edges, Symmetry{0}};
  OffsetSet points;
  OffsetSet::square(OffsetSet::reach).for_each([&](Offset offset) {
    if (place.line_at(offset.x, offset.y) > 0) points |= OffsetSet{offset};
  });
  return points;
}

}  // namespace

ShapeIndex::ShapeIndex(Touch touch) {
  for (const Shape& shape : all_shapes()) {
    const auto first = std::ssize(patterns_);
    for (int turn = 0; turn < (shape.has_orientation ? Symmetry::count : 1); ++turn) {
      const Pattern pattern = compile(shape.diagram, Symmetry{turn});
      if (!can_fit(pattern, touch)) continue;
      // A condition can tell apart orientations that the diagram cannot.
      if (shape.holds != nullptr || shape.is_placed != nullptr ||
          std::find(patterns_.begin() + first, patterns_.end(), pattern) == patterns_.end())
        add(shape, Symmetry{turn}, pattern);
    }
  }
}

void ShapeIndex::add(const Shape& shape, Symmetry symmetry, const Pattern& pattern) {
  const std::size_t number = candidates_.size();
  if (number == CandidateSet::word_count * 64)
    throw std::length_error{"the shape table has outgrown CandidateSet::word_count"};
  const auto allow = [number](std::span<Entry> table, std::size_t needed, std::size_t barred) {
    for (std::size_t bits = 0; bits < table.size(); ++bits)
      table[bits].add_if(number, (bits & (needed | barred)) == needed);
  };
  for (std::size_t row = 0; row < OffsetSet::side; ++row) {
    allow(by_friends_[row], pattern.friends.row(row), pattern.no_friend.row(row));
    allow(by_enemies_[row], pattern.enemies.row(row), pattern.no_enemy.row(row));
  }
  friends_asked_ |= pattern.friends | pattern.no_friend;
  enemies_asked_ |= pattern.enemies | pattern.no_enemy;
  allow(by_effects_, shape.needed.bits(), shape.barred.bits());
  conditional_.add_if(number, shape.holds != nullptr);
  const auto row = static_cast<unsigned>(&shape - all_shapes().data()) + 1;
  candidates_.push_back({&shape, pattern.anchor, pattern.anchor.empty() ? 0 : row, symmetry, shape.tag});
  patterns_.push_back(pattern);
}

CandidateSet ShapeIndex::placed_at(const EdgeDistances::Edges& edges) const {
  const OffsetSet on_board = on_board_around(edges);
  CandidateSet placed;
  for (std::size_t number = 0; number < candidates_.size(); ++number) {
    const Candidate& candidate = candidates_[number];
    const Pattern& pattern = patterns_[number];
    placed.add_if(
        number, on_board.includes(pattern.on_board) && (on_board & pattern.off_board).empty() &&
                    (candidate.shape->is_placed == nullptr || candidate.shape->is_placed({edges, candidate.symmetry})));
  }
  return placed;
}

CandidateSet ShapeIndex::drawn_with(OffsetSet friends, OffsetSet enemies) const {
  friends = friends & friends_asked_;
  enemies = enemies & enemies_asked_;
  CandidateSet found = by_friends_[0][friends.row(0)] & by_enemies_[0][enemies.row(0)];
#pragma GCC unroll 6
  for (std::size_t row = 1; row < OffsetSet::side; ++row)
    found = found & by_friends_[row][friends.row(row)] & by_enemies_[row][enemies.row(row)];
  return found;
}

CandidateSet ShapeIndex::confirmed(const CandidateSet& fitting, const Scene& scene) const {
  CandidateSet found = fitting & by_effects_[scene.effects.bits()];
  (found & conditional_).for_each([&](std::size_t number) {
    const Candidate& candidate = candidates_[number];
    found.remove_if(number, !candidate.shape->holds({scene, candidate.symmetry}));
  });
  return found;
}

}  // namespace kifu::go
