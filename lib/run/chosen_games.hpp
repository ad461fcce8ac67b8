#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "document/raw_game.hpp"

namespace kifu {

/// The file on disk for a path as the tools print it: the archive for `games.zip!a.sgf`, and otherwise the path itself.
std::string file_holding(const std::string& path);

/// Games and members that a list names, where a run is not to take every game of its files.
class ChosenGames {
 public:
  /// Reads the JSON lines of `--games-from`, and returns their files in order. Throws `std::runtime_error` with the
  /// line.
  std::vector<std::string> add_games_from(const std::string& list);
  /// Turns the members among the paths of `--files-from` into their archives.
  std::vector<std::string> add_members_among(const std::vector<std::string>& paths);

  /// Whether only games that a list names are taken.
  bool names_games() const { return names_games_; }
  bool has(const RawGame& raw) const;
  /// For a game that it has: whether none before it in its file is taken.
  bool is_first_of_file(const RawGame& raw) const;
  /// How many games and members were named.
  std::uint64_t size() const { return size_; }
  /// Whether the game is one of those, or the first of such a member.
  bool was_named(const RawGame& raw) const;

 private:
  bool names_games_ = false;
  std::uint64_t size_ = 0;
  /// By path.
  std::map<std::string, std::set<std::uint64_t>> games_;
  /// By archive.
  std::map<std::string, std::set<std::string>> members_;
};

}  // namespace kifu
