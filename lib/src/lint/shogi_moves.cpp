#include "lint/shogi_moves.hpp"

#include <algorithm>
#include <array>

#include "lint/messages.hpp"
#include "lint/shogi_words.hpp"
#include "shogi/attacks.hpp"
#include "shogi/notation.hpp"
#include "shogi/resolve.hpp"
#include "shogi/sfen.hpp"

namespace kifu::shogi {
namespace {

/// A message, its last argument, and the squares to mark besides those of the move.
struct Account {
  msg::MoveMessage message;
  Phrase detail;
  std::vector<Square> squares;
};

Account with_origins(const msg::MoveMessage& message, const Origins& origins) {
  std::vector<Square> squares{origins.begin(), origins.end()};
  std::ranges::sort(squares, std::greater{});
  return {message, list_squares(squares, msg::list_or), squares};
}

Account account_of_check(const Position& before, Move move) {
  const Color side = before.to_move();
  Position after = before;
  after.play(move);
  std::vector<Square> squares = attackers(after, after.king(side), opponent(side));
  const Phrase pieces = list_pieces(after, squares);
  const bool was_check =
      std::ranges::any_of(squares, [&](Square from) { return reaches(before, from, before.king(side)); });
  squares.push_back(before.king(side));
  if (move.kind == Kind::king) return {msg::king_walks_into_check, pieces, squares};
  return {was_check ? msg::ignores_check : msg::exposes_king, pieces, squares};
}

Account account_of(Fault fault, const Position& before, Move move, const WrittenMove& written) {
  const Color side = before.to_move();
  switch (fault) {
    case Fault::ambiguous: return with_origins(msg::ambiguous, origins_fitting(before, written));
    case Fault::no_candidate: {
      const Origins origins = pieces_reaching(before, move.kind, move.to);
      if (origins.size() > 0) return with_origins(msg::no_fitting_candidate, origins);
      return {msg::no_candidate, {}, squares_holding(before, {side, move.kind})};
    }
    case Fault::empty_origin: return {msg::empty_origin};
    case Fault::opponents_piece:
    case Fault::wrong_piece: return {msg::wrong_piece, owned_piece(before.at(move.from))};
    case Fault::unpromotes: return {msg::unpromotes, owned_piece(before.at(move.from))};
    case Fault::blocked: {
      const std::vector blocker{first_blocker(before, move.from, move.to)};
      return {msg::blocked, list_pieces(before, blocker), blocker};
    }
    case Fault::takes_own_piece: return {msg::takes_own_piece, owned_piece(before.at(move.to))};
    case Fault::drops_promoted: return {msg::drops_promoted};
    case Fault::not_in_hand: return {msg::not_in_hand};
    case Fault::drop_on_piece: return {msg::drop_on_piece, owned_piece(before.at(move.to))};
    case Fault::cannot_promote: return {msg::cannot_promote};
    case Fault::promotes_outside_zone: return {msg::promotes_outside_zone};
    case Fault::dead_end: return {move.is_drop() ? msg::drops_on_dead_end : msg::moves_to_dead_end};
    case Fault::double_pawn: {
      std::vector<Square> pawns = squares_holding(before, {side, Kind::pawn});
      std::erase_if(pawns, [&](Square pawn) { return pawn.file() != move.to.file(); });
      return {msg::drops_second_pawn, list_squares(pawns), pawns};
    }
    case Fault::king_attacked: return account_of_check(before, move);
    case Fault::pawn_drop_mate: {
      const Square king = before.king(opponent(side));
      return {msg::mates_by_pawn_drop, verbatim(to_japanese(king)), {king}};
    }
    default: return {msg::unreachable};
  }
}

Finding word(const Violation& violation, const WrittenMove& written, Span span) {
  const Words side = msg::shogi_side(violation.culprit);
  if (violation.fault == Fault::out_of_turn) {
    if (violation.move_number > 1) return make_finding(msg::moves_twice, span, side);
    return make_finding(msg::moves_first, span, side, msg::shogi_side(violation.before.to_move()));
  }
  if (violation.fault == Fault::perpetual_check) {
    const bool checker_moved_last = violation.culprit == violation.before.to_move();
    return make_finding(msg::checks_perpetually, span, side, violation.first_occurrence + (checker_moved_last ? 2 : 1));
  }
  const Move move = violation.move;
  const Account account = account_of(violation.fault, violation.before, move, written);
  const Kind kind = violation.fault == Fault::drops_promoted ? move.kind_after() : move.kind;
  Finding finding = make_finding(account.message, span, side, piece_name(kind), to_japanese(move.to),
                                 move.from ? to_japanese(move.from) : "", account.detail);
  mark(finding, account.squares);
  return finding;
}

}  // namespace

Finding describe(const Game& game, const Violation& violation) {
  const auto& node = game.tree[violation.node];
  Finding finding = word(violation, node.step.move, node.span);
  mark(finding, std::array{violation.move.from, violation.move.to});
  finding.move = violation.move_number;
  finding.variation = violation.variation;
  finding.node = violation.node;
  finding.position = to_sfen(violation.before);
  return finding;
}

}  // namespace kifu::shogi
