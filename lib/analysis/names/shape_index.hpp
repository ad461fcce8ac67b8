#pragma once

#include <vector>

#include "analysis/names/shape_table.hpp"

namespace kifu::go {

/// A diagram in one orientation.
struct Pattern {
  OffsetSet friends;
  OffsetSet enemies;
  OffsetSet no_friend;
  OffsetSet no_enemy;
  OffsetSet on_board;
  OffsetSet off_board;
  OffsetSet anchor;
  bool operator==(const Pattern&) const = default;
};

/// A row of the shape table in one orientation.
struct Candidate {
  const Shape* shape;
  OffsetSet anchor;
  /// The number of its row, from 1, if it has an anchor.
  unsigned relation;
  Symmetry symmetry;
  Tag tag;
};

/// Candidates by their number, which is their order of precedence.
class alignas(16) CandidateSet {
 public:
  static constexpr std::size_t word_count = 8;

  void add_if(std::size_t number, bool holds) { words_[number / 64] |= bit_if(number, holds); }
  void remove_if(std::size_t number, bool holds) { words_[number / 64] &= ~bit_if(number, holds); }

  CandidateSet operator&(const CandidateSet& other) const {
    CandidateSet both;
    for (std::size_t word = 0; word < word_count; ++word) both.words_[word] = words_[word] & other.words_[word];
    return both;
  }

  /// One loop for all the words, since a processor cannot guess where each of them would end.
  template <typename Visit>
  void for_each(Visit visit) const {
    std::array rest = words_;
    unsigned filled = 0;
    for (std::size_t word = 0; word < word_count; ++word) filled |= bit(rest[word] != 0) << word;
    while (filled != 0) {
      const auto word = static_cast<std::size_t>(std::countr_zero(filled));
      const std::size_t number = word * 64 + static_cast<std::size_t>(std::countr_zero(rest[word]));
      rest[word] &= rest[word] - 1;
      filled &= filled - bit(rest[word] == 0);
      visit(number);
    }
  }

 private:
  static std::uint64_t bit_if(std::size_t number, bool holds) { return std::uint64_t{bit(holds)} << number % 64; }

  std::array<std::uint64_t, word_count> words_{};
};

/// What a move touches. Few rows can fit more than one kind, so each kind has an index of its own, half the size.
enum class Touch : std::uint8_t { nothing, only_enemies, a_friend };
inline constexpr std::size_t touch_count = 3;

constexpr Touch touch_of(OffsetSet friends, OffsetSet enemies) {
  const int enemy = (enemies & OffsetSet::neighbours()).empty() ? 0 : 1;
  return static_cast<Touch>(std::max(enemy, (friends & OffsetSet::neighbours()).empty() ? 0 : 2));
}

/// The shape table in every orientation. For each way that one side's stones can stand in each row near the move, and
/// for each set of effects, it holds the candidates that allow it. Intersecting those rules out nearly all at once.
class ShapeIndex {
 public:
  explicit ShapeIndex(Touch touch);

  const Candidate& operator[](std::size_t number) const { return candidates_[number]; }

  /// Those that can fit at a point, whatever the stones. This is slow, and meant to be remembered.
  CandidateSet placed_at(const EdgeDistances::Edges& edges) const;
  /// Those whose diagrams allow these stones.
  CandidateSet drawn_with(OffsetSet friends, OffsetSet enemies) const;
  /// Those of the ones given whose effects and conditions hold too.
  CandidateSet confirmed(const CandidateSet& fitting, const Scene& scene) const;

 private:
  /// One line of the cache.
  struct alignas(64) Entry : CandidateSet {};
  using ByRow = std::array<std::array<Entry, OffsetSet::row_mask + 1>, OffsetSet::side>;

  void add(const Shape& shape, Symmetry symmetry, const Pattern& pattern);

  ByRow by_friends_{};
  ByRow by_enemies_{};
  std::array<Entry, Effects::combinations> by_effects_{};
  CandidateSet conditional_;
  /// The points that some diagram asks about. To ignore the others keeps most of the tables out of the cache.
  OffsetSet friends_asked_;
  OffsetSet enemies_asked_;
  std::vector<Candidate> candidates_;
  std::vector<Pattern> patterns_;
};

}  // namespace kifu::go
