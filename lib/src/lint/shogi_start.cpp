#include "lint/shogi_start.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "lint/messages.hpp"
#include "lint/shogi_words.hpp"
#include "shogi/attacks.hpp"
#include "shogi/mate.hpp"
#include "shogi/notation.hpp"
#include "shogi/sfen.hpp"

namespace kifu::shogi {
namespace {

using Check = std::optional<Finding> (*)(const Position&);
constexpr std::array both_sides{Color::black, Color::white};

Finding marked(Finding finding, std::span<const Square> squares) {
  mark(finding, squares);
  return finding;
}

/// Adds a second fault under the same rule to the one finding.
void merge(std::optional<Finding>& into, const Finding& finding) {
  if (!into) {
    into = finding;
    return;
  }
  into->message.append(msg::next_clause, finding.message);
  into->marks.insert(into->marks.end(), finding.marks.begin(), finding.marks.end());
}

std::optional<Finding> check_dead_pieces(const Position& position) {
  std::vector<Square> dead;
  for (const Square square : all_squares) {
    const Piece piece = position.at(square);
    if (!piece.empty() && geometry::is_dead_end(piece.color(), piece.kind(), square)) dead.push_back(square);
  }
  if (dead.empty()) return std::nullopt;
  return marked(make_finding(msg::dead_at_start, {}, list_pieces(position, dead)), dead);
}

std::optional<Finding> check_double_pawns(const Position& position) {
  std::optional<Finding> result;
  for (const Color side : both_sides) {
    const std::vector<Square> pawns = squares_holding(position, {side, Kind::pawn});
    std::vector<Square> doubled;
    for (const Square pawn : pawns) {
      if (std::ranges::count_if(pawns, [pawn](Square other) { return other.file() == pawn.file(); }) > 1)
        doubled.push_back(pawn);
    }
    if (doubled.empty()) continue;
    std::ranges::sort(doubled);
    merge(result, marked(make_finding(msg::pawns_at_start, {}, msg::shogi_side(side), list_squares(doubled)), doubled));
  }
  return result;
}

std::optional<Finding> check_waiting_king(const Position& position) {
  const Color waiting = opponent(position.to_move());
  for (const Square king : squares_holding(position, {waiting, Kind::king})) {
    std::vector<Square> squares = attackers(position, king, position.to_move());
    if (squares.empty()) continue;
    const Finding finding = make_finding(msg::check_at_start, {}, msg::shogi_side(waiting), to_japanese(king),
                                         list_pieces(position, squares));
    squares.push_back(king);
    return marked(finding, squares);
  }
  return std::nullopt;
}

std::optional<Finding> check_piece_counts(const Position& position) {
  std::optional<Finding> result;
  for (const Kind kind : base_kinds) {
    const int on_board = position.count_on_board(kind);
    const int in_hand = position.hand(Color::black)[kind] + position.hand(Color::white)[kind];
    const int in_box = position.box()[kind];
    const int total = on_board + in_hand + in_box;
    if (kind == Kind::king || total <= count_in_set(kind)) continue;
    const Phrase name = piece_name(kind);
    Finding finding =
        in_box > 0 ? make_finding(msg::too_many_pieces, {}, name, total, count_in_set(kind), on_board, in_hand, in_box)
                   : make_finding(msg::too_many_pieces_unboxed, {}, name, total, count_in_set(kind), on_board, in_hand);
    for (const Square square : all_squares) {
      if (unpromoted(position.at(square).kind()) == kind) mark(finding, std::array{square});
    }
    merge(result, finding);
  }
  return result;
}

std::optional<Finding> check_king_counts(const Position& position) {
  std::optional<Finding> result;
  for (const Color side : both_sides) {
    const std::vector<Square> kings = squares_holding(position, {side, Kind::king});
    if (kings.size() > 1)
      merge(result, marked(make_finding(msg::several_kings, {}, msg::shogi_side(side), list_squares(kings)), kings));
    if (position.hand(side)[Kind::king] > 0) merge(result, make_finding(msg::king_in_hand, {}, msg::shogi_side(side)));
  }
  return result;
}

std::optional<Finding> check_missing_pieces(const Game& game) {
  const Position& position = game.start;
  if (game.handicap == nullptr || position.box() == PieceCounts{}) return std::nullopt;
  Phrase missing;
  for (const Kind kind : base_kinds) {
    const int count = count_in_set(kind) - position.count_on_board(kind) - position.hand(Color::black)[kind] -
                      position.hand(Color::white)[kind] - position.box()[kind];
    if (kind != Kind::king && count > 0)
      missing.append(msg::list_comma, say(msg::so_many_pieces, piece_name(kind), count));
  }
  if (missing.empty()) return std::nullopt;
  return make_finding(msg::pieces_missing, {}, game.handicap->name, missing);
}

std::optional<Finding> check_last_move(const Position& position) {
  if (checks_can_arise(position)) return std::nullopt;
  const Square king = position.king(position.to_move());
  std::vector<Square> squares = attackers(position, king, opponent(position.to_move()));
  const Finding finding =
      make_finding(msg::checks_from_nowhere, {}, msg::shogi_side(position.to_move()), list_pieces(position, squares));
  squares.push_back(king);
  return marked(finding, squares);
}

constexpr std::array<Check, 5> checks{check_dead_pieces, check_double_pawns, check_waiting_king, check_piece_counts,
                                      check_king_counts};

}  // namespace

bool check_start(const Game& game, Findings& findings) {
  if (game.start == even_start()) return true;
  const auto report = [&](std::optional<Finding> finding) {
    if (!finding || game.waivers.contains({root_node, finding->rule})) return false;
    finding->span = game.start_span;
    finding->move = 0;
    finding->position = to_sfen(game.start);
    findings.add(std::move(*finding));
    return true;
  };
  bool is_legal = true;
  for (const Check check : checks) is_legal = !report(check(game.start)) && is_legal;
  if (!is_legal) return false;
  if (findings.wants(RuleId::missing_piece)) report(check_missing_pieces(game));
  if (findings.wants(RuleId::impossible_position)) report(check_last_move(game.start));
  return true;
}

}  // namespace kifu::shogi
