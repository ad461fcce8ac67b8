#include "go/shapes/shape_index.hpp"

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
    if (contains("OE.o-", sign)) pattern.no_friend |= point;
    if (contains("XF.x-+", sign)) pattern.no_enemy |= point;
    if (contains("XFOE+", sign)) pattern.not_vacant |= point;
    if (contains("XFOE.", sign)) pattern.on_board |= point;
    if (contains("FE", sign)) pattern.anchor |= point;
  }
  return pattern;
}

/// One bit for each of `neighbour_offsets` that leads to a nearest edge from the third to sixth line.
std::size_t near_edges(const Scene& scene) {
  const Size size = scene.board.size();
  const int line = View::line_of(scene.point, size);
  const std::array lines{scene.point.y + 1, scene.point.x + 1, size.width - scene.point.x, size.height - scene.point.y};
  std::size_t edges = 0;
  for (std::size_t at = 0; at < lines.size(); ++at) edges |= lines[at] == line ? std::size_t{1} << at : 0;
  return line >= 3 && line <= 6 ? edges : 0;
}

}  // namespace

ShapeIndex::ShapeIndex() {
  for (const Shape& shape : all_shapes()) {
    std::vector<Pattern> seen;
    for (int turn = 0; turn < (shape.orientation == Orientation::irrelevant ? 1 : Symmetry::count); ++turn) {
      const Pattern pattern = compile(shape.diagram, Symmetry{turn});
      // A condition can tell apart orientations that the diagram cannot.
      if (shape.holds == nullptr && std::ranges::find(seen, pattern) != seen.end()) continue;
      seen.push_back(pattern);
      add({pattern, &shape, Symmetry{turn}});
    }
  }
}

void ShapeIndex::add(const Candidate& candidate) {
  const std::size_t word = candidates_.size() / 64;
  const std::uint64_t bit = std::uint64_t{1} << candidates_.size() % 64;
  const auto left = std::ranges::find(neighbour_offsets, candidate.symmetry(Offset{-1, 0})) - neighbour_offsets.begin();
  for (std::size_t edges = 0; edges < by_edges_.size(); ++edges) {
    if (candidate.shape->orientation != Orientation::edge_on_left || (edges >> left & 1U) != 0)
      by_edges_[edges].at(word) |= bit;
  }
  const Pattern& pattern = candidate.pattern;
  const auto allow = [&](ByRow& table, OffsetSet forbidden) {
    const OffsetSet required = (pattern.not_vacant & pattern.on_board) - forbidden;
    for (std::size_t row = 0; row < table.size(); ++row) {
      const std::size_t fixed = (required | forbidden).row(row);
      for (std::size_t stones = 0; stones < table[row].size(); ++stones)
        table[row][stones][word] |= (stones & fixed) == required.row(row) ? bit : 0;
    }
  };
  allow(by_friends_, pattern.no_friend);
  allow(by_enemies_, pattern.no_enemy);
  candidates_.push_back(candidate);
}

ShapeIndex::Bits ShapeIndex::allowed_in(const Scene& scene) const {
  Bits bits = by_edges_[near_edges(scene)];
  for (std::size_t row = 0; row < by_friends_.size(); ++row) {
    const Bits& with_friends = by_friends_[row][scene.friends.row(row)];
    const Bits& with_enemies = by_enemies_[row][scene.enemies.row(row)];
    for (std::size_t word = 0; word < bits.size(); ++word) bits[word] &= with_friends[word] & with_enemies[word];
  }
  return bits;
}

}  // namespace kifu::go
