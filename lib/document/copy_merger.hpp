#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/identity/game_trace.hpp"
#include "analysis/merge/merger.hpp"
#include "document/game_reader.hpp"
#include "document/stored_game.hpp"

namespace kifu {

/// One thread's means to read a record beside another, turned as that one lies.
class CopyReader {
 public:
  explicit CopyReader(const ReadSettings& settings) : reader_{settings} {}

  LoadedGame read(const RawGame& copy) { return reader_.read(copy); }
  /// `revise` is called after it has been turned.
  LoadedGame read_beside(const GameTrace& original, const RawGame& copy,
                         const std::function<void(Record&)>& revise = {});
  /// How the latest game was turned.
  go::Symmetry turn() const { return turn_; }

 private:
  GameReader reader_;
  go::Symmetry turn_{0};
};

/// One thread's means to make one record of a group of copies.
class CopyMerger {
 public:
  /// What has become of one copy.
  struct Share {
    std::vector<Conflict> conflicts;
    /// What the merged record lacks of it.
    Losses missing;
    /// The first copy held all of it already.
    bool adds_nothing = false;

    /// Two copies cannot both keep their times for one move.
    bool is_held() const;
  };

  explicit CopyMerger(const ReadSettings& settings) : CopyMerger{settings, settings} {}
  CopyMerger(const ReadSettings& for_first, const ReadSettings& for_others)
      : settings_{for_first}, reader_{for_first}, spare_{for_first}, copies_{for_others} {}

  /// The first copy is kept and gains from the others. If the second has a better main line, that becomes the main
  /// line. The game lasts until the next call, and `shares` gets one entry for each copy.
  LoadedGame merge(std::span<StoredGame* const> copies, const Strip& stripped, std::vector<Share>& shares);

 private:
  class Group;

  LoadedGame with_errors_allowed(const LoadedGame& merged);

  ReadSettings settings_;
  GameReader reader_;
  GameReader spare_;
  CopyReader copies_;
};

}  // namespace kifu
