#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "board/shogi/position.hpp"

namespace kifu::training {

/// The first bit is the lowest.
struct Bits {
  std::uint64_t value = 0;
  unsigned count = 0;
};

/// One format's Huffman codes.
struct PieceCodes {
  /// By `Piece::code`. A king has no bits.
  std::array<Bits, shogi::Piece::code_count> on_board{};
  std::array<Bits, shogi::Piece::code_count> in_hand{};
  std::array<Bits, shogi::kind_count> in_box{};
};

/// In the order in which their bits are written, with `c` for White and `p` for promoted.
struct CodeRow {
  shogi::Kind kind;
  std::string_view on_board;
  std::string_view in_hand;
  std::string_view in_box;
};

constexpr Bits bits_of(std::string_view code, Color color, bool is_promoted) {
  Bits bits;
  for (const char sign : code) {
    const bool is_set = sign == '1' || (sign == 'c' && color == Color::white) || (sign == 'p' && is_promoted);
    bits.value |= std::uint64_t{is_set ? 1U : 0U} << bits.count++;
  }
  return bits;
}

constexpr PieceCodes codes_of(const std::array<CodeRow, 7>& rows) {
  PieceCodes codes;
  codes.on_board[shogi::Piece{}.code()] = {0, 1};
  for (const CodeRow& row : rows) {
    for (const Color color : both_colors) {
      codes.on_board[shogi::Piece{color, promoted(row.kind)}.code()] = bits_of(row.on_board, color, true);
      codes.on_board[shogi::Piece{color, row.kind}.code()] = bits_of(row.on_board, color, false);
      codes.in_hand[shogi::Piece{color, row.kind}.code()] = bits_of(row.in_hand, color, false);
    }
    codes.in_box[index_of(row.kind)] = bits_of(row.in_box, Color::black, false);
  }
  return codes;
}

/// Files from 1, and in each the ranks from 1.
constexpr unsigned number_of(shogi::Square square) {
  return static_cast<unsigned>(9 * (square.file() - 1) + square.rank() - 1);
}

/// A position in 256 bits. It keeps the bits of each file and hand, since a move changes few of them.
class PackedPosition {
 public:
  using Words = std::array<std::uint64_t, 4>;

  /// For a position with both kings, and no more pieces than the set has.
  PackedPosition(const shogi::Position& start, const PieceCodes& codes);

  Words words() const;
  /// For a legal move that is no pass.
  void play(shogi::Move move);

 private:
  /// Pawns alone can take 54 bits, so they have a part of their own, as have the other small pieces and the rest.
  using Counted = std::array<Bits, 3>;

  void pack_file(int file);
  void pack_hand(Color side);

  shogi::Position position_;
  const PieceCodes& codes_;
  std::array<Bits, 9> files_;
  std::array<Counted, 2> hands_;
  Counted box_;
};

}  // namespace kifu::training
