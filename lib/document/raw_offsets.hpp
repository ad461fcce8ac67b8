#pragma once

#include <string>

#include "document/game_reader.hpp"

namespace kifu {

/// Follows the decoded text of a game through its raw bytes.
class RawOffsets {
 public:
  explicit RawOffsets(const LoadedGame& game)
      : bytes_{game.raw.bytes},
        encoding_{game.raw.was_utf16 ? Encoding::utf8 : game.record.encoding},
        raw_{bytes_.starts_with(utf8_bom) ? utf8_bom.size() : 0} {}

  /// For offsets in rising order.
  std::size_t of(std::size_t decoded) {
    raw_ += decode(encoding_, bytes_.substr(raw_), text_, {decoded - decoded_}).bytes_taken;
    decoded_ = decoded;
    return raw_;
  }

 private:
  std::string_view bytes_;
  Encoding encoding_;
  std::size_t raw_;
  std::size_t decoded_ = 0;
  std::string text_;
};

}  // namespace kifu
