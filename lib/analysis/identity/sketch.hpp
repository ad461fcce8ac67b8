#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <deque>
#include <vector>

#include "analysis/identity/game_trace.hpp"

namespace kifu {

/// A few numbers of which copies share some, however they are turned, cut or mistyped.
struct Sketch {
  static constexpr std::size_t key_count = 11;

  static Sketch of(const GameTrace& trace);
  /// False only for games that are surely no copies.
  bool may_be_copy_of(const Sketch& other) const;

  /// One for its players and first moves. Then for each stretch of the game, the least hash of any run of moves that
  /// starts in it; 0 past the end of the game.
  std::array<std::uint32_t, key_count> keys{};
  std::uint32_t moves = 0;
  std::uint32_t most_edits = 0;
  /// One bit for each pair of moves that follow each other.
  std::bitset<256> pairs;
};

/// Finds the sketches that share a key.
class SketchIndex {
 public:
  /// Appends the numbers of the games that may be copies, perhaps more than once.
  void find(const Sketch& sketch, std::vector<std::uint32_t>& games) const;
  void add(const Sketch& sketch, std::uint32_t game);

 private:
  static constexpr std::uint32_t no_slot = ~std::uint32_t{0};

  struct Entry {
    Sketch sketch;
    std::uint32_t game;
    /// For each key, the next slot in its bucket. A slot is the place of an entry and one of its keys.
    std::array<std::uint32_t, Sketch::key_count> next;
  };

  void link(std::size_t place);

  std::deque<Entry> entries_;
  std::vector<std::uint32_t> buckets_ = std::vector<std::uint32_t>(1024, no_slot);
};

}  // namespace kifu
