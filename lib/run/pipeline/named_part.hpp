#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "document/raw_game.hpp"

/// Reads the names that the tools print: `a.sgf#2`, `games.zip!dir/a.sgf` and `games.zip!a.sgf#2`.
namespace kifu {

/// The file on disk for a path as the tools print it: the archive for `games.zip!a.sgf`, and otherwise the path itself.
std::string file_holding(const std::string& path);
/// What such a path has after its file: `!a.sgf`, or nothing.
std::string member_part(const std::string& file, const std::string& path);
/// Takes `@24` or `#2` off the end of a path, unless a file has that very name.
std::optional<int> take_suffix(std::string& path, char sign);

/// A file, a member of an archive, or one game of either.
struct NamedPart {
  /// A file that has the very name comes first.
  static NamedPart parse(const std::string& name);

  std::string member() const { return member_part(file, path); }
  bool is_whole_file() const { return !index && (path == file || member().empty()); }
  std::string name() const { return game_name(path, index.value_or(0), index.has_value()); }

  std::string file;
  /// The file, or a member of it.
  std::string path;
  std::optional<std::uint64_t> index;
};

}  // namespace kifu
