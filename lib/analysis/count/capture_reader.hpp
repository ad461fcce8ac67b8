#pragma once

#include <vector>

#include "board/go/chain_board.hpp"

namespace kifu::go {

/// Reads out whether chains that are short of liberties can be captured: ladders, double ataris, throw-ins and short
/// races. A question that takes too long counts as no capture.
class CaptureReader {
 public:
  static constexpr std::size_t most_liberties = 3;

  /// Whether the other side, moving first, captures the chain on that cell, or another that it can put in atari on the
  /// way. `is_living` says by cell which stones are worth capturing.
  bool can_be_captured(const ChainBoard& board, Cell stone, const std::vector<bool>& is_living);

  /// The moves that might save a chain.
  static Cells rescues(const ChainBoard& board, Cell stone);

 private:
  static constexpr std::size_t deepest = 14;

  bool attack(const ChainBoard& board, const Cells& targets, std::size_t depth);
  bool defend(const ChainBoard& board, Cells targets, Cell last, std::size_t depth);
  bool captures_for_good(const ChainBoard& board, Cell target, std::size_t depth);
  const ChainBoard& after(const ChainBoard& board, Color color, Cell move, std::size_t depth);

  std::array<ChainBoard, deepest + 2> boards_;
  const std::vector<bool>* is_living_ = nullptr;
  Color owner_ = Color::black;
  int moves_left_ = 0;
};

}  // namespace kifu::go
