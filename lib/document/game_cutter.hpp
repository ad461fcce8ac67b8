#pragma once

#include <memory>
#include <string>

#include "base/byte_source.hpp"
#include "base/encoding.hpp"
#include "document/raw_game.hpp"

namespace kifu {

struct CutOptions {
  Formats formats;
  /// What the user says that every file is; by default, each is detected.
  const Format* format = nullptr;
  std::optional<Encoding> encoding;
};

/// A cut this close to the end of the bytes in view may rest on a look ahead that the view cut short.
inline constexpr std::size_t cut_look_ahead = 8192;

/// Where a game starts in its file.
struct GamePlace {
  std::uint64_t index = 1;
  std::uint64_t offset = 0;
  Location location;
};

/// The place that follows the raw bytes of a game.
Location location_after_game(Location start, std::string_view bytes, const Format& format,
                             const std::optional<Encoding>& encoding);

/// Cuts one uncompressed file into games, holding no more of it than the largest game needs.
class GameCutter {
 public:
  /// `name` is the file's name without any compression suffix.
  GameCutter(std::unique_ptr<BufferedSource> source, std::string_view name, const CutOptions& options);
  /// For bytes in memory, which must outlive it.
  GameCutter(std::string_view bytes, std::string_view name, const CutOptions& options)
      : GameCutter{std::make_unique<BufferedSource>(std::make_unique<MemorySource>(bytes)), name, options} {}

  /// The bytes of the game last until the next call. Every file yields at least one.
  bool next(RawGame& raw);

  const GamePlace& next_place() const { return next_; }
  /// Passes over games that have been cut elsewhere.
  void skip_to(const GamePlace& place);

 private:
  std::size_t find_end();
  bool is_larger_than_a_game();
  void start(RawGame& raw);

  std::unique_ptr<BufferedSource> source_;
  std::optional<Encoding> encoding_;
  const Format* format_;
  bool was_utf16_ = false;
  GamePlace next_;
  bool is_done_ = false;
  std::string sample_;
};

}  // namespace kifu
