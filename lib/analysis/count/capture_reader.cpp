#include "analysis/count/capture_reader.hpp"

namespace kifu::go {

bool CaptureReader::can_be_captured(const ChainBoard& board, Cell stone, const std::vector<bool>& is_living) {
  constexpr int most_moves = 400;
  if (board.liberties(stone, most_liberties).count > most_liberties) return false;
  is_living_ = &is_living;
  owner_ = color_of(board.at(stone));
  moves_left_ = most_moves;
  Cells targets;
  targets.add(stone);
  return attack(board, targets, 0);
}

Cells CaptureReader::rescues(const ChainBoard& board, Cell stone) {
  const Cells liberties = board.liberties(stone, most_liberties);
  Cells moves;
  Cells rivals;
  board.for_each_stone(stone, [&](Cell member) {
    for (const Cell beside : board.neighbours(member)) {
      if (!board.has_stone(beside) || board.at(beside) == board.at(stone)) continue;
      board.is_in_atari(beside) ? moves.add(board.last_liberty(beside)) : rivals.add(board.chain_of(beside));
    }
  });
  for (const Cell liberty : liberties) moves.add(liberty);
  for (const Cell rival : rivals) {
    const Cells theirs = board.liberties(rival, liberties.count);
    if (theirs.count <= liberties.count) std::ranges::for_each(theirs, [&moves](Cell liberty) { moves.add(liberty); });
  }
  return moves;
}

const ChainBoard& CaptureReader::after(const ChainBoard& board, Color color, Cell move, std::size_t depth) {
  --moves_left_;
  (boards_[depth] = board).play(color, move);
  return boards_[depth];
}

/// A snapback is no capture.
bool CaptureReader::captures_for_good(const ChainBoard& board, Cell target, std::size_t depth) {
  const Cell move = board.last_liberty(target);
  if (board.chain_size(target) > 1) return true;
  const ChainBoard& taken = after(board, opponent(owner_), move, depth);
  return !taken.is_in_atari(move) || taken.chain_size(move) == 1;
}

// NOLINTBEGIN(misc-no-recursion): the depth is at most `deepest`.
bool CaptureReader::attack(const ChainBoard& board, const Cells& targets, std::size_t depth) {
  Cells moves;
  for (const Cell target : targets) {
    if (board.is_in_atari(target)) {
      if (captures_for_good(board, target, depth)) return true;
      continue;
    }
    const std::size_t most = depth == 0 ? most_liberties : 2;
    const Cells liberties = board.liberties(target, most);
    if (liberties.count <= most) std::ranges::for_each(liberties, [&moves](Cell liberty) { moves.add(liberty); });
  }
  return depth < deepest && std::ranges::any_of(
                                moves,
                                [&](Cell move) {
                                  return moves_left_ > 0 && board.is_legal(opponent(owner_), move) &&
                                         !defend(after(board, opponent(owner_), move, depth), targets, move, depth + 1);
                                });
}

bool CaptureReader::defend(const ChainBoard& board, Cells targets, Cell last, std::size_t depth) {
  for (const Cell beside : board.neighbours(last)) {
    const auto is_same_chain = [&](Cell target) { return board.chain_of(target) == board.chain_of(beside); };
    if (board.at(beside) == stone_of(owner_) && (*is_living_)[beside] && std::ranges::none_of(targets, is_same_chain))
      targets.add(beside);
  }
  if (std::ranges::any_of(targets, [&board](Cell target) { return board.is_vacant(target); })) return false;
  const Cell weakest =
      std::ranges::min(targets, {}, [&board](Cell target) { return board.liberties(target, 2).count; });
  Cells moves = rescues(board, weakest);
  if (board.is_in_atari(last)) moves.add(board.last_liberty(last));
  // A chain with two liberties may need no move, as in a seki, or one beside a liberty.
  if (!board.is_in_atari(weakest)) {
    for (const Cell liberty : board.liberties(weakest, 2)) {
      for (const Cell beside : board.neighbours(liberty)) {
        if (board.is_vacant(beside)) moves.add(beside);
      }
    }
    moves.add(no_cell);
  }
  return std::ranges::any_of(moves, [&](Cell move) {
    if (move == no_cell) return !attack(board, targets, depth + 1);
    return moves_left_ <= 0 ||
           (board.is_legal(owner_, move) && !attack(after(board, owner_, move, depth), targets, depth + 1));
  });
}
// NOLINTEND(misc-no-recursion)

}  // namespace kifu::go
