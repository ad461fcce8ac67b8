#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/location.hpp"
#include "record/format.hpp"

namespace kifu {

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

  /// The path, with `#2` for one of several games.
  std::string name() const { return index == 1 && is_last ? path : path + '#' + std::to_string(index); }
  std::string_view public_path() const { return std::string_view{path}.substr(public_start); }
};

}  // namespace kifu
