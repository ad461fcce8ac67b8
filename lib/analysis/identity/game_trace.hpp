#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "analysis/identity/move_code.hpp"
#include "analysis/identity/particulars.hpp"
#include "board/position_key.hpp"

namespace kifu {

/// What it takes to tell whether two records are copies of one game, and which is the better.
struct GameTrace {
  struct Facts {
    GameKind game = GameKind::go;
    bool is_legal = true;
    /// It starts from a position of its own, as a problem does, and not from an even or a handicap start.
    bool has_own_start = false;
    Winner winner = Winner::unknown;
    go::Size size;
    /// Shogi's start position.
    PositionKey start;
    /// How many moves, times, headers and lines of comment it has.
    std::uint32_t richness = 0;
    std::optional<double> komi;
  };

  /// In the mark of a code of `setup`, beside the stone: it is set up after the first move.
  static constexpr unsigned later_setup = 4;

  /// For a record that has been read whole and replayed.
  static GameTrace of(const Replay& game);
  /// Reads what `append_to` wrote in this run, and removes it from the bytes.
  static GameTrace take_from(std::string_view& bytes);
  void append_to(std::string& bytes) const;

  /// The number of one of `moves` in the record, where passes count.
  int number_of(std::size_t move) const;
  /// Legal before illegal, then longer, then richer.
  bool is_better_than(const GameTrace& other) const;
  /// It has neither moves nor a position, so nothing says which game it is.
  bool is_blank() const { return moves.empty() && passes.empty() && setup.empty() && !facts.has_own_start; }
  /// The same for records with the same start and `moves`, in Go however they are turned.
  std::uint64_t line() const;

  Facts facts;
  /// The main line without its passes.
  std::vector<MoveCode> moves;
  /// For each pass, how many of `moves` come before it.
  std::vector<std::uint32_t> passes;
  /// What the main line of a Go game sets up, sorted.
  std::vector<MoveCode> setup;
  /// For each of `moves` in shogi, the piece that makes it.
  std::vector<shogi::Kind> pieces;
  Particulars particulars;
};

}  // namespace kifu
