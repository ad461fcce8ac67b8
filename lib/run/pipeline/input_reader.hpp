#pragma once

#include <cstdint>
#include <optional>

#include "document/game_cutter.hpp"
#include "run/pipeline/run_options.hpp"
#include "system/unpacker.hpp"

namespace kifu {

/// Yields the games of one input: it unpacks its files and cuts each. Damage takes the place of a game.
class InputReader {
 public:
  InputReader(Input input, const RunOptions& options)
      : input_{std::move(input)}, options_{options}, files_{input_, options.inputs} {}

  /// The bytes of the game last until the next call.
  bool next(RawGame& raw);

  const Unpacker& files() const { return files_; }
  /// How many bytes of the file on disk have been read.
  std::uint64_t bytes_read() const { return games_ ? files_.file().position() : 0; }
  /// That of the latest game, which must have been whole.
  GameCutter& cutter() { return games_.value(); }  // NOLINT(bugprone-unchecked-optional-access)

 private:
  bool cut_next(RawGame& raw);
  bool next_despite_damage(RawGame& raw);

  Input input_;
  const RunOptions& options_;
  Unpacker files_;
  std::optional<GameCutter> games_;
  bool has_failed_ = false;
};

}  // namespace kifu
