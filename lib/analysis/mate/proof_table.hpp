#pragma once

#include <cstdint>
#include <vector>

#include "analysis/mate/hand.hpp"

namespace kifu::shogi::mate {

/// A proof number or a disproof number.
using Number = std::uint32_t;
inline constexpr Number infinite = 1U << 30U;
/// A number of moves, of both sides.
using Length = std::uint16_t;
inline constexpr Length any_length = 0xFFFF;

/// What is known of a position.
struct Knowledge {
  Number proof = 1;
  Number disproof = 1;
  /// Once it is proved, the least that the attacker needs. Once it is disproved, the most that is not enough.
  Hand hand;
  /// There is a mate within so many moves, or none.
  Length length = 0;
  /// A pawn that is dropped with check plays a part, so a piece that stays unpromoted may change the result.
  bool turns_on_pawn_drop = false;

  bool is_proved() const { return proof == 0; }
  bool is_disproved() const { return disproof == 0; }
  bool is_open() const { return proof != 0 && disproof != 0; }
};

/// What a search has learned, by board. One board has an entry for each hand, and a result holds for better or worse
/// hands too. It starts small and grows to a fixed size, at which it forgets what was cheapest to learn.
class ProofTable {
 public:
  using Index = std::uint32_t;
  static constexpr Index none = 0;
  static constexpr std::size_t usual_capacity = std::size_t{1} << 22U;

  struct Entry {
    enum class Sort : std::uint8_t { unused, open, settled, repetition };

    std::uint64_t key = 0;
    Index next = none;
    Knowledge knowledge;
    /// For an open entry, the one that it was last reached from.
    Index parent = none;
    /// For an open entry, the plays whose numbers are not to be added up. For a repetition, the key of its path.
    std::uint64_t detail = 0;
    /// For an open entry, the least at which it was met. For a repetition, the range of the path that it rests on.
    std::uint16_t depth = 0;
    std::uint16_t last_depth = 0;
    /// The binary logarithm of the nodes that were spent on it.
    std::uint8_t work = 0;
    Sort sort = Sort::unused;
    bool is_on_path = false;
  };

  explicit ProofTable(std::size_t capacity) : capacity_{capacity} {}

  void clear();
  void prefetch(std::uint64_t key) const { __builtin_prefetch(&heads_[key & (heads_.size() - 1)]); }
  Entry& operator[](Index index) { return entries_[index]; }
  const Entry& operator[](Index index) const { return entries_[index]; }

  /// Calls `visit(const Entry&, Index)` for each entry of a board, until that gives false.
  template <typename Visit>
  void for_each(std::uint64_t key, Visit visit) const {
    for (Index index = heads_[key & (heads_.size() - 1)]; index != none; index = entries_[index].next) {
      if (entries_[index].key == key && !visit(entries_[index], index)) return;
    }
  }
  /// Entries that are not on the path may be gone afterwards.
  Index add(const Entry& entry);
  void remove(Index index);
  /// Removes the other entries of its board that a settled entry makes needless.
  void drop_dominated(Index settled);

 private:
  template <typename Goes>
  void remove_if(std::uint64_t key, Goes goes);
  void link(Index index);
  void relink(std::size_t buckets);
  void collect_garbage();

  std::size_t capacity_;
  std::vector<Index> heads_;
  std::vector<Entry> entries_;
  /// The first of the unused entries, which are chained.
  Index unused_ = none;
};

}  // namespace kifu::shogi::mate
