#pragma once

#include <boost/filesystem/path.hpp>
#include <string>
#include <string_view>

#include "check/checked_game.hpp"

namespace kifu {

/// Gives paths as seen from one folder, the same from whichever folder and through whichever links a run names them.
/// Not for sharing between threads.
class PathBase {
 public:
  explicit PathBase(const boost::filesystem::path& folder);

  /// The nearest folder, from the working one upward, that holds `.git`; otherwise the working folder.
  static PathBase of_repository();

  const boost::filesystem::path& folder() const { return folder_; }
  std::string relative(const std::string& file);
  /// As valid UTF-8, and with the member's name if the game is in an archive.
  std::string relative(const CheckedGame& game);
  /// Gives the game the paths that a CI service gets. Outside a repository they name no folder above what the user
  /// named.
  void place_in_repository(CheckedGame& game);

 private:
  boost::filesystem::path folder_;
  /// Files come folder by folder, so one answer of the system serves many.
  std::string last_folder_ = "\n";
  std::string last_prefix_;
};

}  // namespace kifu
