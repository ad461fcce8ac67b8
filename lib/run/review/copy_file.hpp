#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "document/review_writer.hpp"
#include "run/pipeline/run_options.hpp"
#include "system/file_status.hpp"

namespace kifu {

/// One file under `-d`: the games that an earlier run has left in it, and those that are to replace or join them.
class CopyFile {
 public:
  /// Reads what is at the path, which need be nothing.
  CopyFile(std::string path, ReviewWriter& reader, Formats formats);

  const std::string& path() const { return path_; }
  /// On any thread: our copy of the game with that `digest_of_moves`, or nothing. Of several, that at `index`.
  std::string_view earlier_copy(const std::string& moves, std::uint64_t index) const;

  /// Gives a game its place, and returns the earlier copy that stands there, or nothing.
  std::string_view claim(const std::string& moves, std::uint64_t index);
  /// For the game that has just been claimed.
  void put(std::string bytes);

  /// Writes the file if it has changed. Throws `NotReplaced` for an input, and for a file that had none of the games.
  void commit(bool is_input, const RunOptions& run) const;
  const FileStatus& status() const { return status_; }

 private:
  std::string path_;
  FileStatus status_;
  std::vector<std::string> old_games_;
  /// Our copies among them, by the digest of their moves.
  std::map<std::string, std::set<std::size_t>> places_;

  std::map<std::string, std::set<std::size_t>> unclaimed_;
  /// The place after the old game that was claimed last, and whether the latest game was that one.
  std::size_t next_place_ = 0;
  bool replaces_ = false;
  std::map<std::size_t, std::string> replacements_;
  /// New games, by the old one that they go before.
  std::map<std::size_t, std::string> insertions_;
};

}  // namespace kifu
