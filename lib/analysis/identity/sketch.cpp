#include "analysis/identity/sketch.hpp"

#include <algorithm>

#include "analysis/identity/same_game.hpp"
#include "base/hash.hpp"

namespace kifu {
namespace {

/// Of six moves, each of which takes ten bits.
constexpr std::size_t run_length = 6;
constexpr std::uint64_t run_bits = (std::uint64_t{1} << 10 * run_length) - 1;
/// Short stretches at the start give a short game several keys too. The first key is for the very first moves.
constexpr std::array<std::size_t, Sketch::key_count - 1> stretch_ends{1, 8, 16, 26, 38, 52, 68, 90, 130, 1000};

/// What no symmetry changes of a point: its distances from the nearest edges.
std::uint64_t unturnable(MoveCode code, go::Size size) {
  const go::Point point = move_code::point_of(code);
  const auto across = static_cast<unsigned>(std::min<int>(point.x, size.width - 1 - point.x)) & 31U;
  const auto down = static_cast<unsigned>(std::min<int>(point.y, size.height - 1 - point.y)) & 31U;
  return std::min(across, down) << 5U | std::max(across, down);
}

std::uint32_t key_from(std::uint64_t value) {
  return static_cast<std::uint32_t>(value * 0x9E3779B97F4A7C15 >> 32U) | 1U;
}

}  // namespace

Sketch Sketch::of(const GameTrace& trace) {
  const go::Size size = trace.facts.size;
  const bool is_go = trace.facts.game == GameKind::go;
  Sketch sketch{.moves = static_cast<std::uint32_t>(trace.moves.size()),
                .most_edits = static_cast<std::uint32_t>(kifu::most_edits(trace.facts.game, trace.moves.size()))};
  std::uint64_t start = mixed(trace.facts.start.value() + static_cast<std::uint64_t>(size.width * size.height));
  for (const MoveCode stone : trace.setup) start += mixed(unturnable(stone, size) * 4 + (stone >> 12U) + 1);
  std::uint64_t run = 0;
  std::size_t count = 0;
  std::size_t stretch = 0;
  std::array<std::uint32_t, stretch_ends.size()> least;
  least.fill(~std::uint32_t{0});
  for (const MoveCode code : trace.moves) {
    run = (run << 10U | (is_go ? unturnable(code, size) : code & unsigned{move_code::destination_bits})) & run_bits;
    sketch.pairs[key_from(run & 0xFFFFFU) >> 24U] = true;
    if (++count < run_length) continue;
    if (count - run_length == stretch_ends[stretch] && stretch + 1 < least.size()) ++stretch;
    least[stretch] = std::min(least[stretch], key_from(run ^ start));
  }
  // A problem is known by its position, whatever its answer.
  if (count < run_length || trace.facts.has_own_start)
    least[0] = key_from(trace.facts.has_own_start ? start : run ^ start);
  for (std::size_t index = 0; index <= stretch; ++index)
    sketch.keys[index + 1] = static_cast<std::uint32_t>(mixed(least[index])) | 1U;
  sketch.keys[0] = key_from(Particulars{trace.particulars.players}.digest() + least[0]);
  return sketch;
}

bool Sketch::may_be_copy_of(const Sketch& other) const {
  const Sketch& shorter = moves < other.moves ? *this : other;
  const Sketch& longer = moves < other.moves ? other : *this;
  // Each edit makes at most two new pairs.
  const std::size_t edits = keeps_most_moves(shorter.moves, longer.moves) ? shorter.most_edits : 0;
  return (shorter.pairs & ~longer.pairs).count() <= 2 * edits;
}

void SketchIndex::find(const Sketch& sketch, std::vector<std::uint32_t>& games) const {
  // Thousands of games share the keys of an opening, and a copy shares a later key as well.
  constexpr int most_in_a_bucket = 12;
  for (const std::uint32_t key : sketch.keys) {
    std::uint32_t slot = key == 0 ? no_slot : buckets_[(key >> 1U) % buckets_.size()];
    for (int seen = 0; slot != no_slot && seen < most_in_a_bucket; ++seen) {
      const Entry& entry = entries_[slot / Sketch::key_count];
      if (entry.sketch.keys[slot % Sketch::key_count] == key && sketch.may_be_copy_of(entry.sketch))
        games.push_back(entry.game);
      slot = entry.next[slot % Sketch::key_count];
    }
  }
}

void SketchIndex::link(std::size_t place) {
  Entry& entry = entries_[place];
  for (std::size_t index = 0; index < Sketch::key_count && entry.sketch.keys[index] != 0; ++index) {
    entry.next[index] = std::exchange(buckets_[(entry.sketch.keys[index] >> 1U) % buckets_.size()],
                                      static_cast<std::uint32_t>(place * Sketch::key_count + index));
  }
}

void SketchIndex::add(const Sketch& sketch, std::uint32_t game) {
  entries_.push_back({sketch, game, {}});
  if (entries_.size() * Sketch::key_count <= buckets_.size()) return link(entries_.size() - 1);
  const std::size_t size = buckets_.size() * 2;
  buckets_ = {};
  buckets_.assign(size, no_slot);
  for (std::size_t place = 0; place < entries_.size(); ++place) link(place);
}

}  // namespace kifu
