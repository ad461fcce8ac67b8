#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/copies/merger.hpp"
#include "document/game_reader.hpp"
#include "document/stored_game.hpp"

namespace kifu {

/// One thread's means to read a record beside another, turned as that one lies.
class CopyReader {
 public:
  explicit CopyReader(const ReadSettings& settings) : reader_{settings} {}

  /// A Go game that is whole gets a root without a move.
  LoadedGame read_beside(const Replay& original, const RawGame& copy);
  /// Whether the latest game had to be turned.
  bool has_turned() const { return has_turned_; }

 private:
  GameReader reader_;
  bool has_turned_ = false;
};

/// One thread's means to make one record of a group of copies.
class CopyMerger {
 public:
  struct Conflict {
    /// Which of the copies has the other value.
    std::size_t copy;
    HeaderConflict header;
  };

  explicit CopyMerger(const ReadSettings& settings) : reader_{settings}, copies_{settings} {}

  /// The first copy is the best. The game lasts until the next call.
  LoadedGame merge(std::span<StoredGame> copies, const MergeOptions& options, std::vector<Conflict>& conflicts);

 private:
  GameReader reader_;
  CopyReader copies_;
};

}  // namespace kifu
