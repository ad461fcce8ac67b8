#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "record/reading.hpp"

namespace kifu {

enum class Likeness : std::uint8_t {
  none,
  /// Something typical of the format occurs in the text.
  possible,
  /// The text opens as only this format does.
  certain,
};

/// What a record says about its own charset.
struct Declaration {
  /// A view into the bytes; empty if it says nothing.
  std::string_view label;
  /// The charset that the format or a header suggests, where there is no label. Being wrong is no finding.
  std::optional<Encoding> implied;
};

/// What the library needs of a file format.
struct Format {
  std::string_view name;
  GameKind game;
  /// Lower case, each between spaces.
  std::string_view extensions;
  /// Judges the start of a file. It is asked about raw bytes first, and about decoded text if those settle nothing.
  Likeness (*sniff)(std::string_view head);
  /// Where the second game starts in raw bytes that start with a game; npos if none is in sight. Never 0.
  std::size_t (*cut)(std::string_view bytes);
  /// Looks at the raw bytes of one game.
  Declaration (*declaration)(std::string_view bytes);
  /// False, with a finding, if the game could not be read to its end.
  bool (*read)(const Reading& reading);
};

using Formats = std::span<const Format>;

const Format* format_named(Formats formats, std::string_view name);
/// The format that the extension of `path` stands for, in any letter case.
const Format* format_of_extension(Formats formats, std::string_view path);

}  // namespace kifu
