#pragma once

#include <string>

#include "document/raw_game.hpp"

namespace kifu {

/// A raw game that owns its bytes.
class StoredGame {
 public:
  explicit StoredGame(const RawGame& raw) : raw_{raw}, bytes_{raw.bytes} {}

  /// Reads what `pack_game` wrote in this run.
  static StoredGame unpacked(std::string_view packed);

  /// It lasts until this is moved.
  const RawGame& raw() {
    raw_.bytes = bytes_;
    return raw_;
  }

 private:
  RawGame raw_;
  std::string bytes_;
};

/// For a game that could be read.
std::string pack_game(const RawGame& raw);

}  // namespace kifu
