#include "formats/training/packed_position.hpp"

namespace kifu::training {
namespace {

using shogi::Kind;

/// The result may have no more than 63 bits.
void append(Bits& bits, Bits more) {
  bits.value |= more.value << bits.count;
  bits.count += more.count;
}

std::array<Bits, 3> pack_counts(const auto& count_of, const auto& code_of) {
  constexpr std::array<std::pair<Kind, std::size_t>, 7> parts{{{Kind::pawn, 0},
                                                               {Kind::lance, 1},
                                                               {Kind::knight, 1},
                                                               {Kind::silver, 1},
                                                               {Kind::gold, 2},
                                                               {Kind::bishop, 2},
                                                               {Kind::rook, 2}}};
  std::array<Bits, 3> bits;
  for (const auto& [kind, part] : parts) {
    for (int left = count_of(kind); left > 0; --left) append(bits[part], code_of(kind));
  }
  return bits;
}

}  // namespace

PackedPosition::PackedPosition(const shogi::Position& start, const PieceCodes& codes)
    : position_{start}, codes_{codes} {
  for (int file = 1; file <= 9; ++file) pack_file(file);
  for (const Color side : both_colors) pack_hand(side);
  // Whatever is not in play is in the box, whether or not the record declares a handicap.
  box_ =
      pack_counts([&start](Kind kind) { return count_in_set(kind) - start.count_anywhere(kind) + start.box()[kind]; },
                  [&codes](Kind kind) { return codes.in_box[index_of(kind)]; });
}

void PackedPosition::pack_file(int file) {
  Bits bits;
  const int top = shogi::Square::at(file, 1).cell();
  for (int cell = top; cell < top + 9; ++cell) append(bits, codes_.on_board[position_.at_cell(cell).code()]);
  files_[static_cast<std::size_t>(file - 1)] = bits;
}

void PackedPosition::pack_hand(Color side) {
  hands_[index_of(side)] = pack_counts([&](Kind kind) { return position_.hand(side)[kind]; },
                                       [&](Kind kind) { return codes_.in_hand[shogi::Piece{side, kind}.code()]; });
}

void PackedPosition::play(shogi::Move move) {
  const Color side = position_.to_move();
  const bool changes_hand = move.is_drop() || !position_.at(move.to).empty();
  position_.play(move);
  pack_file(move.to.file());
  if (move.from && move.from.file() != move.to.file()) pack_file(move.from.file());
  if (changes_hand) pack_hand(side);
}

PackedPosition::Words PackedPosition::words() const {
  Words words{};
  std::size_t full = 0;
  Bits last{index_of(position_.to_move()) | number_of(position_.king(Color::black)) << 1U |
                number_of(position_.king(Color::white)) << 8U,
            15};
  const auto put = [&](Bits more) {
    append(last, more);
    if (last.count < 64) return;
    words[full++] = last.value;
    last.count -= 64;
    last.value = more.value >> (more.count - last.count);
  };
  for (const Bits file : files_) put(file);
  for (const Counted& pieces : {hands_[0], hands_[1], box_}) {
    for (const Bits part : pieces) put(part);
  }
  return words;
}

}  // namespace kifu::training
