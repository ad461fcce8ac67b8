#pragma once

#include <array>
#include <span>
#include <vector>

#include "analysis/names/shape_index.hpp"
#include "record/go_game.hpp"

namespace kifu::go {

struct Naming {
  /// The name first, then the other tags that apply, in order of precedence.
  std::span<const Tag> tags() const { return {list.data(), count}; }
  Tag name() const { return list[0]; }
  /// What people are shown: the name, or a finer one for it.
  Tag shown() const { return finer.value_or(name()); }

  /// Returns whether the tag is new.
  bool add(Tag tag) {
    const bool is_new = !set.has(tag);
    list[count] = tag;
    count += bit(is_new);
    set.add(tag);
    return is_new;
  }

  /// Only the first `count` are set.
  std::array<Tag, tag_count> list;
  std::size_t count = 0;
  TagSet set;
  std::optional<Tag> finer;
  /// The line from the nearest edge, from 1; 0 for a pass.
  int height = 0;
  /// The stones that the first relation among the tags is measured from.
  OffsetSet anchors;
};

/// Remembers which shapes can fit at each point, so it pays to keep one.
class Namer {
 public:
  Namer();

  /// For a move that has been played on the board since `before`, and that the position has not caught up with.
  Naming name(TrackedBoard& position, Move move, const RecentMoves& recent, const Board::Checkpoint& before);

 private:
  static constexpr std::size_t slots = 1024;

  struct alignas(64) Remembered {
    /// The point and the size of the board; 0 for none.
    std::uint32_t key = 0;
    CandidateSet placed;
  };

  const CandidateSet& placed_at(const Scene& scene, std::size_t touch);

  /// By `Touch`.
  std::span<const ShapeIndex> indexes_;
  std::vector<std::array<Remembered, touch_count>> remembered_{slots};
};

}  // namespace kifu::go
