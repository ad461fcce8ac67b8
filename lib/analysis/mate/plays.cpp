#include "analysis/mate/plays.hpp"

#include <algorithm>

namespace kifu::shogi::mate {
namespace {

/// `promoting` and `staying` are where the piece may end as each.
void add_moves(const MateBoard& board, Cell from, Bitboard promoting, Bitboard staying, std::vector<Play>& plays) {
  const Color side = board.to_move();
  const Kind kind = board.kind_at(from);
  if (!can_promote(kind)) {
    promoting = 0;
  } else if ((bit_of(from) & promotion_zone(side)) == 0) {
    promoting &= promotion_zone(side);
  }
  staying &= ~dead_ends(side, kind);
  for (Bitboard targets = promoting | staying; targets != 0;) {
    const Cell to = take_first(targets);
    if ((promoting & bit_of(to)) != 0) plays.push_back({from, to, kind, promoted(kind), board.kind_at(to)});
    if ((staying & bit_of(to)) != 0) plays.push_back({from, to, kind, kind, board.kind_at(to)});
  }
}

/// Where a piece must go to answer a check on the attacker's own king; anywhere if there is none.
Bitboard cells_that_guard_attacker(const MateBoard& board) {
  const Cell king = board.king(attacker);
  const Bitboard checkers = king == no_cell ? 0 : board.attackers(king, defender, board.occupied());
  if (checkers == 0) return ~Bitboard{0};
  return has_several(checkers) ? 0 : checkers | cells_between(king, first_of(checkers));
}

class CheckLister {
 public:
  CheckLister(const MateBoard& board, std::vector<Play>& plays)
      : board_{board},
        plays_{plays},
        target_{board.king(defender)},
        diagonals_{bishop_attacks(target_, board.occupied())},
        lines_{rook_attacks(target_, board.occupied())},
        allowed_{cells_that_guard_attacker(board)} {}

  Surroundings list() {
    const Bitboard own = board_.pieces(attacker);
    const Bitboard uncovering = board_.shields_of(defender);
    const Bitboard pinned = board_.shields_of(attacker);
    const Bitboard others = board_.occupied() ^ bit_of(target_);
    const Bitboard pawns = own & board_.movers(Kind::pawn);
    Surroundings surroundings{pawns >> 1U};
    for (Bitboard rest = (own ^ pawns) | (pawns & (uncovering | neighbours_of(target_) << 1U)); rest != 0;) {
      const Cell from = take_first(rest);
      const Kind kind = board_.kind_at(from);
      const Bitboard reach = attacks_of(attacker, kind, from, others);
      surroundings.attacked |= reach;
      const Bitboard discovered = (uncovering & bit_of(from)) != 0 ? ~ray_through(target_, from) : 0;
      const Bitboard promoting = checking_cells(promoted(kind)) | discovered;
      const Bitboard staying = checking_cells(kind) | discovered;
      Bitboard targets = reach & ~own & (promoting | staying);
      if (targets == 0) continue;
      if ((pinned & bit_of(from)) != 0) targets &= ray_through(board_.king(attacker), from);
      targets = kind == Kind::king ? safe_for_king(from, targets) : targets & allowed_;
      add_moves(board_, from, targets & promoting, targets & staying, plays_);
    }
    surroundings.bans_pawn_mate = add_drops();
    return surroundings;
  }

 private:
  Bitboard checking_cells(Kind kind) const {
    const Bitboard steps = steps_of(defender, kind, target_);
    switch (kind) {
      case Kind::king: return 0;
      case Kind::lance: return lines_ & tables.rays[target_][5];
      case Kind::bishop:
      case Kind::horse: return steps | diagonals_;
      case Kind::rook:
      case Kind::dragon: return steps | lines_;
      default: return steps;
    }
  }

  Bitboard safe_for_king(Cell from, Bitboard targets) const {
    Bitboard safe = 0;
    while (targets != 0) {
      const Cell to = take_first(targets);
      if (board_.attackers(to, defender, board_.occupied() ^ bit_of(from)) == 0) safe |= bit_of(to);
    }
    return safe;
  }

  /// Whether a pawn was ruled out because it would mate.
  bool add_drops() {
    bool is_banned = false;
    for (const Kind kind : hand_kinds) {
      if (!board_.hand(attacker).has(kind)) continue;
      for (Bitboard targets = checking_cells(kind) & allowed_ & ~board_.occupied(); targets != 0;) {
        const Cell to = take_first(targets);
        if (kind == Kind::pawn && board_.has_pawn_on_file(attacker, to)) continue;
        if (kind == Kind::pawn && board_.is_pawn_drop_mate(to)) {
          is_banned = true;
          continue;
        }
        plays_.push_back({no_cell, to, kind, kind});
      }
    }
    return is_banned;
  }

  const MateBoard& board_;
  std::vector<Play>& plays_;
  Cell target_;
  Bitboard diagonals_;
  Bitboard lines_;
  Bitboard allowed_;
};

void add_interposing_drops(const MateBoard& board, Cell to, Surroundings& surroundings, std::vector<Play>& plays) {
  for (const Kind kind : hand_kinds) {
    if (!board.hand(defender).has(kind) || (dead_ends(defender, kind) & bit_of(to)) != 0) continue;
    if (kind == Kind::pawn && board.has_pawn_on_file(defender, to)) continue;
    if (kind == Kind::pawn && to + 1 == board.king(attacker)) {
      surroundings.bans_pawn_mate = true;
      if (board.is_pawn_drop_mate(to)) continue;
    }
    plays.push_back({no_cell, to, kind, kind});
  }
}

}  // namespace

Surroundings add_checks(const MateBoard& board, std::vector<Play>& plays) { return CheckLister{board, plays}.list(); }

Surroundings add_evasions(const MateBoard& board, std::vector<Play>& plays) {
  const Cell king = board.king(defender);
  Surroundings surroundings{board.attacked_cells()};
  add_moves(board, king, 0, neighbours_of(king) & ~board.pieces(defender) & ~surroundings.attacked, plays);
  const Bitboard checkers = board.attackers(king, attacker, board.occupied());
  if (has_several(checkers)) return surroundings;
  surroundings.gap = cells_between(king, first_of(checkers));
  // A pinned piece cannot leave its line, and that line is not the check's.
  const Bitboard unable = board.shields_of(defender) | bit_of(king);
  for (Bitboard targets = checkers | surroundings.gap; targets != 0;) {
    const Cell to = take_first(targets);
    for (Bitboard movers = board.attackers(to, defender, board.occupied()) & ~unable; movers != 0;)
      add_moves(board, take_first(movers), bit_of(to), bit_of(to), plays);
    if (bit_of(to) != checkers) add_interposing_drops(board, to, surroundings, plays);
  }
  return surroundings;
}

void allow_for_futile_blocks(const MateBoard& board, Bitboard gap, int moves_left, std::vector<Play>& plays) {
  for (Play& play : plays) play.block = (gap & bit_of(play.to)) != 0 ? play.to : board.block();
  if (board.block() == no_cell) return;
  const std::size_t count = plays.size();
  for (std::size_t index = 0; index < count; ++index) {
    Play capture = plays[index];
    capture.gives_back = true;
    if (capture.to == board.block()) plays.push_back(capture);
  }
  const auto others_end = plays.begin() + static_cast<std::ptrdiff_t>(count);
  if (moves_left < 2) {
    plays.erase(plays.begin(), others_end);
  } else {
    std::ranges::rotate(plays, others_end);
  }
}

}  // namespace kifu::shogi::mate
