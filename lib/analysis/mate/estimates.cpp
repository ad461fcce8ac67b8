#include "analysis/mate/estimates.hpp"

#include <algorithm>

namespace kifu::shogi::mate {
namespace {

/// What one feature adds to the two numbers.
struct Weight {
  int proof;
  int disproof;
};

// A plain position counts about 16. To fit the weights again, use `scripts/fit mates`.
constexpr Weight any_check{5, 30};
constexpr Weight each_escape{12, 0};
constexpr Weight each_taker{8, -5};
constexpr Weight unguarded_piece{21, -18};
constexpr Weight major_piece_given{6, -2};
constexpr Weight can_be_blocked{13, -1};
constexpr Weight dropped_piece{1, -9};
constexpr Weight takes_pawn{-2, 0};
constexpr Weight takes_officer{-9, 6};
constexpr Weight each_officer_left{-1, 7};
constexpr Weight nothing_left{1, -6};
constexpr Weight stays_unpromoted{2, 5};
constexpr Weight each_cell_held{0, 3};
constexpr Weight each_step_away{2, 0};
constexpr Weight gold_dropped{4, 1};
constexpr Weight uncovers_check{3, -2};
constexpr Weight any_evasion{-4, 18};
constexpr Weight king_takes{18, -12};
constexpr Weight piece_takes{12, -20};
constexpr Weight taker_is_attacked{-11, 10};
constexpr Weight guarded_block{9, 0};
constexpr Weight unguarded_block{-13, 18};
constexpr Weight each_open_cell{0, 1};
constexpr Weight each_attacked_cell{-4, 3};
constexpr Weight each_officer_held{-2, 3};
constexpr Weight nothing_held{2, -6};
constexpr Weight king_nears_its_zone{8, -3};
constexpr Weight dropped_block{-7, 7};
constexpr Weight major_piece_taken{0, -9};
constexpr Weight each_attacker_near{-2, 2};

class Sum {
 public:
  explicit Sum(Weight start) : total_{start} {}

  void add(Weight weight, int times) {
    total_.proof += weight.proof * times;
    total_.disproof += weight.disproof * times;
  }
  void add_if(Weight weight, bool applies) { add(weight, applies ? 1 : 0); }
  Estimate estimate() const { return {std::max(total_.proof, 2), std::max(total_.disproof, 2)}; }

 private:
  Weight total_;
};

}  // namespace

Estimate estimate_check(const MateBoard& board, const Surroundings& surroundings, Play play) {
  const Cell king = board.king(defender);
  const Bitboard to = bit_of(play.to);
  const Bitboard occupied = board.occupied() ^ bit_of(play.from);
  const Bitboard covered = attacks_of(attacker, play.kind_after, play.to, occupied ^ bit_of(king));
  const bool is_guarded = play.is_drop() ? (surroundings.attacked & to) != 0
                                         : (board.attackers(play.to, attacker, occupied) & ~bit_of(play.from)) != 0;
  Bitboard escapes = neighbours_of(king) & ~(board.pieces(defender) | covered | to);
  // What the piece itself attacked may now be free.
  Bitboard left_behind = play.is_drop() ? 0 : escapes & attacks_of(attacker, play.kind, play.from, occupied);
  escapes &= ~surroundings.attacked;
  while (left_behind != 0) {
    const Cell cell = take_first(left_behind);
    if ((board.attackers(cell, attacker, (occupied | to) ^ bit_of(king)) & ~bit_of(play.from)) == 0)
      escapes |= bit_of(cell);
  }
  const Bitboard takers = board.attackers(play.to, defender, occupied) & ~(is_guarded ? bit_of(king) : 0);
  const bool is_direct = (covered & bit_of(king)) != 0;
  const bool is_distant = !is_direct || cells_between(king, play.to) != 0;
  const Hand hand = board.hand_after(play);

  Sum sum{any_check};
  sum.add(each_escape, count_of(escapes));
  sum.add(each_taker, is_direct ? count_of(takers) : 0);
  sum.add_if(unguarded_piece, takers != 0 && !is_guarded);
  sum.add_if(major_piece_given, takers != 0 && unpromoted(play.kind) >= Kind::bishop);
  sum.add_if(can_be_blocked, is_distant);
  sum.add_if(dropped_piece, play.is_drop());
  sum.add_if(unpromoted(play.captured) == Kind::pawn ? takes_pawn : takes_officer, play.captured != Kind::none);
  sum.add(each_officer_left, std::min(hand.officers(), 5));
  sum.add_if(nothing_left, hand.officers() == 0);
  sum.add_if(stays_unpromoted, !play.is_drop() && can_promote(play.kind_after));
  sum.add(each_cell_held, count_of(neighbours_of(king) & (surroundings.attacked | covered)));
  sum.add(each_step_away, is_direct ? count_of(cells_between(king, play.to)) : 0);
  sum.add_if(gold_dropped, play.is_drop() && play.kind == Kind::gold);
  sum.add_if(uncovers_check, !is_direct);
  Estimate estimate = sum.estimate();
  estimate.looks_like_mate =
      escapes == 0 && (takers == 0 || !is_direct) && (!is_distant || board.hand(defender).empty());
  estimate.has_sure_escape = escapes != 0 && (surroundings.attacked & bit_of(play.from)) == 0;
  return estimate;
}

Estimate estimate_evasion(const MateBoard& board, const Surroundings& surroundings, Play play) {
  const bool moves_king = play.kind == Kind::king;
  const Cell king = moves_king ? play.to : board.king(defender);
  const Bitboard around = neighbours_of(king) & ~((board.pieces(defender) ^ bit_of(play.from)) | bit_of(play.to));
  const int officers = board.hand(attacker).officers();

  Sum sum{any_evasion};
  if (play.captured != Kind::none) {
    sum.add(moves_king ? king_takes : piece_takes, 1);
    sum.add_if(major_piece_taken, unpromoted(play.captured) == Kind::rook || unpromoted(play.captured) == Kind::bishop);
    sum.add_if(taker_is_attacked, (surroundings.attacked & bit_of(play.to)) != 0);
  } else if (!moves_king) {
    const Bitboard guards = board.attackers(play.to, defender, board.occupied()) & ~bit_of(play.from);
    sum.add(guards != 0 ? guarded_block : unguarded_block, 1);
  }
  sum.add_if(dropped_block, play.is_drop());
  sum.add(each_attacker_near, count_of(tables.within_two[king] & board.pieces(attacker) & ~bit_of(play.to)));
  sum.add(each_open_cell, count_of(around & ~surroundings.attacked));
  sum.add(each_attacked_cell, count_of(around & surroundings.attacked));
  sum.add(each_officer_held, std::min(officers, 5));
  sum.add_if(nothing_held, officers == 0);
  sum.add_if(king_nears_its_zone, king % 9 > board.king(defender) % 9);
  return sum.estimate();
}

}  // namespace kifu::shogi::mate
