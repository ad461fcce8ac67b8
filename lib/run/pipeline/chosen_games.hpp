#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "document/raw_game.hpp"
#include "system/input_selection.hpp"
#include "system/path_base.hpp"

namespace kifu {

/// The file on disk for a path as the tools print it: the archive for `games.zip!a.sgf`, and otherwise the path itself.
std::string file_holding(const std::string& path);
/// What such a path has after its file: `!a.sgf`, or nothing.
std::string member_part(const std::string& file, const std::string& path);

/// Games and members that a list names, where a run is not to take every game of its files. They are known under any
/// spelling of their folder. Once the lists are added, any thread may use it.
class ChosenGames {
 public:
  /// A game or a member, as its list spells it.
  struct Listed {
    std::string file;
    std::string path;
    /// 0 for a whole member.
    std::uint64_t index = 0;
  };

  /// Reads the JSON lines of `--games-from`, and returns in order those of their files that no earlier list has. Throws
  /// `std::runtime_error` with the line.
  std::vector<std::string> add_games_from(const std::string& list);
  /// Turns the members among the paths of `--files-from` into their archives. `others` is what the run reads besides.
  std::vector<std::string> add_members_among(const std::vector<std::string>& paths, const InputSelection& others);

  bool is_empty() const { return !names_games_ && listed_.empty(); }
  /// Whether only games that a list names are taken.
  bool names_games() const { return names_games_; }
  bool has_all_of(const std::string& file) const { return !names_games_ && !cut_archives_.contains(key_of(file)); }
  /// `member` is as `member_part` gives it.
  bool has(const std::string& file, const std::string& member, std::uint64_t index) const;
  /// The same, and notes that the game has turned up.
  bool take(const RawGame& raw) const;
  /// For a game that it has: whether none before it in its file is taken.
  bool is_first_of_file(const RawGame& raw) const;
  /// Those that have not turned up, less those that the selection excludes or leaves to other shards.
  std::vector<Listed> missing(const InputSelection& selection) const;

 private:
  /// A path as `key_of` gives it, with any member, and an index as in `Listed`.
  using Key = std::pair<std::string, std::uint64_t>;

  struct Entry {
    Listed listed;
    mutable std::atomic<bool> is_found = false;
  };

  std::string key_of(const std::string& file) const;
  void add(const Listed& listed);

  bool names_games_ = false;
  std::map<Key, Entry> listed_;
  std::set<std::string> files_of_games_;
  /// Those of which only the listed members are taken.
  std::set<std::string> cut_archives_;
  mutable std::mutex mutex_;
  mutable PathBase base_{"/"};
};

}  // namespace kifu
