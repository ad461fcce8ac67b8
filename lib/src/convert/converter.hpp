#pragma once

#include <memory>
#include <optional>
#include <string>

#include "batch/game_reader.hpp"
#include "convert/writing.hpp"
#include "text/encoder.hpp"

namespace kifu {

struct Conversion {
  /// In the output encoding.
  std::string bytes;
  Losses losses;
  /// Why there is nothing to write.
  std::string refusal;
};

/// One thread's means to write judged games in one format.
class GameWriter {
 public:
  /// `formats` must be able to read the target.
  GameWriter(const Target& target, const WriteOptions& options, Formats formats);

  /// For a game that has been read whole.
  Conversion convert(const JudgedGame& game, std::span<const std::string> shape_names = {});

 private:
  bool keeps_its_faults(const JudgedGame& game);

  const Target& target_;
  WriteOptions options_;
  const Format* format_;
  shogi::Score score_;
  std::string text_;
  std::optional<Encoder> encoder_;
  std::unique_ptr<GameReader> checker_;
};

}  // namespace kifu
