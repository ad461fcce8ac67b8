#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "analysis/contents/transcript.hpp"

namespace kifu {

/// A record's transcript as small hashes, so that two records can be compared without keeping either. It does not
/// depend on the format, the encoding or, in Go, the orientation.
class Contents {
 public:
  /// Nothing at all, which any record holds.
  Contents() = default;
  /// For a record that has been read whole and replayed.
  Contents(const Replay& game, std::span<const Finding> findings, TranscriptOptions options);

  /// What a merged record must hold of a copy that has been turned as it lies.
  static Contents of_copy(const Replay& game, const Strip& stripped);
  /// What a merged record holds. A comment such as `PB: Ann (from b.sgf)` holds that value, and an exact
  /// date or result holds a vaguer one.
  static Contents of_merged(const Replay& game);

  /// The game hash.
  const std::string& game() const { return game_; }
  /// The same for records with the same contents.
  std::uint64_t digest() const;
  /// What this holds and the other lacks.
  Losses missing_from(const Contents& other) const;

 private:
  /// The lines of a text, or the variations of a fork.
  struct Sequence {
    std::uint64_t place;
    std::uint64_t digest;
    std::vector<std::uint64_t> members;
    /// For a long one, the indexes of its members in the order of their values.
    std::vector<std::uint32_t> by_member;

    bool holds(const std::vector<std::uint64_t>& wanted) const;
    auto operator<=>(const Sequence&) const = default;
  };

  void add(Loss kind, std::uint64_t place, std::uint64_t value = 0);
  void add_sequence(Loss kind, std::uint64_t place, std::vector<std::uint64_t> members);
  void add_text(const Holding& text, std::uint64_t place);
  void add_by_moves(const Replay& game, const Strip& stripped, bool is_merged);
  void add_values(const Holding& holding, std::uint64_t node, bool is_merged);
  void add_conflict_notes(const Holding& comment, std::uint64_t place, std::uint64_t start);
  void sort();
  bool holds(const Sequence& sequence) const;

  std::string game_;
  /// Both are sorted. The lowest byte of an item, and of a sequence's place, is its kind.
  std::vector<std::uint64_t> items_;
  std::vector<Sequence> sequences_;
};

}  // namespace kifu
