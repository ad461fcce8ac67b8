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

#include "run/pipeline/named_part.hpp"
#include "system/input_selection.hpp"
#include "system/path_base.hpp"

namespace kifu {

/// The games and members that a run names, where it is not to take every game of its files. They are known under any
/// spelling of their folder. Once they are added, any thread may use it.
class ChosenGames {
 public:
  /// Reads the JSON lines of `--games-from`, and returns in order those of their files that no earlier list has. Throws
  /// `std::runtime_error` with the line.
  std::vector<std::string> add_games_from(const std::string& list);
  /// Turns the games and members among the paths into their files. Each such file is read once: where it is first
  /// named, or where the run takes all of it anyway.
  void add_parts_among(InputSelection& inputs);

  bool is_empty() const { return !names_games_ && parts_.empty(); }
  /// Whether a file, or a member, may give only some of its games.
  bool takes_parts_of_files() const { return names_games_ || cuts_between_games_; }
  bool has_all_of(const std::string& file) const { return !names_games_ && !cut_files_.contains(key_of(file)); }
  /// `member` is as `member_part` gives it.
  bool has(const std::string& file, const std::string& member, std::uint64_t index) const;
  /// The same, and notes that the game has turned up.
  bool take(const RawGame& raw) const;
  /// For a game that it has: whether none before it in its file is taken.
  bool is_first_of_file(const RawGame& raw) const;
  /// Those that have not turned up, less those that the selection excludes or leaves to other shards.
  std::vector<NamedPart> missing(const InputSelection& selection) const;

 private:
  /// A path as `key_of` gives it, with any member, and the index of a game.
  using Key = std::pair<std::string, std::optional<std::uint64_t>>;

  struct Entry {
    NamedPart part;
    mutable std::atomic<bool> is_found = false;
  };
  using Entries = std::map<Key, Entry>;

  std::string key_of(const std::string& file) const;
  void add(Entries& entries, const NamedPart& part) const;
  /// Returns what each name means, and puts those that are no part of a file in `whole_paths`.
  std::vector<NamedPart> add_parts(const std::vector<std::string>& names, std::vector<std::string>& whole_paths);
  /// Whether any of `parts_` holds the game.
  bool find_parts(const std::string& file_key, const std::string& member, std::uint64_t index, bool notes_them) const;

  /// With `--games-from`, no other game is taken from any file.
  bool names_games_ = false;
  Entries games_;
  std::set<std::string> files_of_games_;
  /// What the paths name, and the files of which nothing else is taken.
  Entries parts_;
  std::set<std::string> cut_files_;
  bool cuts_between_games_ = false;
  mutable std::mutex mutex_;
  mutable PathBase base_{"/"};
};

}  // namespace kifu
