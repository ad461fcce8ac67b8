#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "analysis/halt.hpp"
#include "document/game_reader.hpp"
#include "record/writing.hpp"

namespace kifu {

struct Conversion {
  /// In the output encoding.
  std::string bytes;
  Losses losses;
  /// Why there is nothing to write.
  Phrase refusal;
  std::optional<Skip> skipped;
  /// The format's usual encoding lacks some of its characters, so it is in UTF-8.
  bool needed_utf8 = false;
  /// Some character has `\` or `]` as its second byte, which programs that read SGF as bytes trip over.
  bool hides_signs = false;
  /// Set if it was made without what follows an illegal move.
  std::optional<Halt> halt;
  /// Set where the format was chosen for this game alone.
  std::string_view extension;
  std::vector<WrittenSample> samples;
};

/// One thread's means to write games in one format.
class GameWriter {
 public:
  /// `formats` must be able to read the target, unless it is an export.
  GameWriter(const Target& target, const WriteOptions& options, Formats formats);

  /// For a game that has been read whole. One that is to replace its own file keeps what that says of its program.
  Conversion convert(const LoadedGame& game, bool replaces_its_file = false,
                     std::span<const std::string> shape_names = {});

 private:
  bool call_writer(const LoadedGame& game, std::span<const std::string> shape_names, Conversion& conversion);
  bool write(const LoadedGame& game, std::span<const std::string> shape_names, Conversion& conversion);
  Phrase why_misread(const LoadedGame& game);
  Phrase why_not_whole(const LoadedGame& game, Conversion& conversion);
  LoadedGame read_back(std::string_view bytes, std::optional<Encoding> encoding);

  const Target& target_;
  const WriteOptions asked_;
  /// For the present game.
  WriteOptions options_;
  const Format* format_;
  shogi::ResolvedGame resolved_;
  std::string text_;
  RawGame copy_;
  std::unique_ptr<GameReader> copy_reader_ = std::make_unique<GameReader>();
};

/// Why the text of a game may not be what its bytes meant; empty if there is no doubt.
Phrase doubt_about_encoding(const Record& record);

}  // namespace kifu
