#pragma once

#include <memory>
#include <string>

#include "batch/byte_source.hpp"
#include "batch/options.hpp"
#include "batch/piece.hpp"
#include "text/charset.hpp"

namespace kifu {

/// How much of a file is read at first: enough to tell its format, and for nearly every file the whole of it.
inline constexpr std::size_t first_read_size = std::size_t{1} << 16;

/// Cuts one uncompressed file into games, holding no more of it than the largest game needs.
class GameCutter {
 public:
  /// `name` is the file's name without any compression suffix.
  GameCutter(std::unique_ptr<Window> window, std::string path, std::string_view name, const BatchOptions& options,
             Charsets& charsets);

  /// The bytes of the piece last until the next call. Every file yields at least one piece.
  bool next(Piece& piece);

 private:
  std::size_t find_end();
  bool is_larger_than_a_game();
  void advance(std::string_view bytes);

  std::unique_ptr<Window> window_;
  std::string path_;
  const BatchOptions& options_;
  Charsets& charsets_;
  const Format* format_;
  bool was_utf16_ = false;
  std::uint64_t index_ = 0;
  Place place_;
  std::uint64_t offset_ = 0;
  bool is_done_ = false;
  std::string sample_;
};

}  // namespace kifu
