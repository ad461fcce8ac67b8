#pragma once

#include <functional>
#include <string>
#include <vector>

#include "document/game_cutter.hpp"

namespace kifu {

/// Games cut from the middle of a collection, without reading what comes before them. The first cuts may be wrong. But
/// a cut depends only on the bytes from its game's start, so all are right from the first one that is a true start.
class Stretch {
 public:
  /// The bytes lie at `offset` in the file of `model`. It takes the games that start in the first `length` of them.
  Stretch(RawGame model, const std::optional<Encoding>& encoding, std::uint64_t offset, std::string bytes,
          std::size_t length);

  /// Drops the games before a true start. False if none of its games starts there.
  bool start_at(const GamePlace& place);

  /// These two need `start_at`.
  GamePlace end() const { return place_of(starts_.size() - 1); }
  void for_each_game(const std::function<void(const RawGame&)>& take);

 private:
  struct Start {
    std::size_t at;
    /// As if the bytes were a file.
    Location location;
  };

  GamePlace place_of(std::size_t start) const;

  RawGame game_;
  std::uint64_t offset_;
  std::string bytes_;
  /// The last is where the last game ends.
  std::vector<Start> starts_{{0, {}}};
  GamePlace first_place_;
};

}  // namespace kifu
