#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/location.hpp"
#include "record/format.hpp"

namespace kifu {

/// How text for people names a game: its path, with `#2` for one of several. Every tool takes that as a path.
inline std::string game_name(const std::string& path, std::uint64_t index, bool is_one_of_several) {
  return is_one_of_several ? path + '#' + std::to_string(index) : path;
}

/// The raw bytes of one game and where they come from, or what stands in the place of a game that could not be had.
struct RawGame {
  /// For output: valid UTF-8, with `!` before the name of an archive's member.
  std::string path;
  /// Where the part of it starts that may be published.
  std::size_t public_start = 0;
  /// The file on disk, as the system names it, and its version before it was opened.
  std::string file;
  std::uint64_t file_version = 0;
  /// The bytes have been unpacked from it.
  bool is_packed = false;
  /// They lie in a regular file as they are, or as UTF-16.
  bool is_editable = false;
  /// Its place in a tree that mirrors the input, in which an archive is a folder. Not to be trusted as a path.
  std::string relative_name;
  /// Among the games of its file, from 1.
  std::uint64_t index = 1;
  bool is_last = true;
  Location start;
  /// Where the bytes start among those of their file.
  std::uint64_t offset = 0;
  std::string_view bytes;
  /// Null if the bytes are no record.
  const Format* format = nullptr;
  /// The bytes have been turned from UTF-16 into UTF-8.
  bool was_utf16 = false;
  /// Set for a limit or a damaged container.
  std::optional<Finding> problem;
  /// Set if the system could not read the file.
  std::string failure;

  bool is_one_of_several() const { return index > 1 || !is_last; }
  std::string name() const { return game_name(path, index, is_one_of_several()); }
  std::string_view public_path() const { return std::string_view{path}.substr(public_start); }
};

}  // namespace kifu
