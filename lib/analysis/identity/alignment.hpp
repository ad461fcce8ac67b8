#pragma once

#include <algorithm>
#include <optional>

#include "analysis/identity/game_trace.hpp"

/// Lays the main lines of two records side by side.
namespace kifu {

constexpr int symmetry_count(GameKind game) { return game == GameKind::go ? go::Symmetry::count : 1; }

std::vector<MoveCode> turned_codes(std::vector<MoveCode> codes, go::Symmetry symmetry, const GameTrace& trace);
/// Whether the copy, turned like that, starts from the position of the original.
bool starts_alike(const GameTrace& original, const GameTrace& copy, go::Symmetry symmetry);

/// Two lines of moves, the second of which is turned only as far as it is looked at.
struct Pairing {
  const GameTrace& first;
  const GameTrace& second;
  go::Symmetry symmetry;

  bool agree(std::size_t in_first, std::size_t in_second) const {
    const GameKind game = first.facts.game;
    const MoveCode code = second.moves[in_second];
    return move_code::agree(game, first.moves[in_first],
                            game == GameKind::go ? move_code::turned(code, symmetry, second.facts.size) : code);
  }

  std::size_t run_from(std::size_t in_first, std::size_t in_second) const {
    const std::size_t most = std::min(first.moves.size() - in_first, second.moves.size() - in_second);
    std::size_t length = 0;
    while (length < most && agree(in_first + length, in_second + length)) ++length;
    return length;
  }
};

struct Alignment {
  int edits;
  /// How many moves agree after the last edit.
  std::size_t closing_run;
};

/// The fewest moves to change, add or remove, until either line ends. Nothing if that is over `most`.
std::optional<Alignment> align(const Pairing& lines, int most);

}  // namespace kifu
