#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "record/replay.hpp"
#include "record/write_options.hpp"

namespace kifu {

/// All that a record holds, in a form that does not depend on its format, its encoding or, in Go, its orientation.
/// Each move, header, comment and time is one small hash, so two records can be compared without keeping either.
class Contents {
 public:
  /// What to leave out of account.
  struct Omit {
    Strip stripped;
    /// What the record says about the program that wrote it.
    bool program_notes = true;
  };

  /// Nothing at all, which any record holds.
  Contents() = default;
  /// For a record that has been read whole and replayed.
  Contents(const Replay& replay, std::span<const Finding> findings, const Omit& omit);

  /// The game hash.
  const std::string& game() const { return game_; }
  /// The same for records with the same contents.
  std::uint64_t digest() const;
  /// What this holds and the other lacks.
  Losses missing_from(const Contents& other) const;

 private:
  /// For each node, a hash of the moves that lead to it; 0 for a node that is left out.
  using Lines = std::vector<std::uint64_t>;

  Lines add_go_moves(const go::Game& game, const Strip& stripped);
  Lines add_shogi_moves(const Record& record, const Replay& replay, const Strip& stripped);
  void add(Loss kind, std::uint64_t line, std::uint64_t value = 0);

  std::string game_;
  /// Sorted. The lowest byte of each is its kind.
  std::vector<std::uint64_t> items_;
};

}  // namespace kifu
