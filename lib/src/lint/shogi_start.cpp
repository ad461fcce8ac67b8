#include "lint/shogi_start.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "lint/shogi_words.hpp"
#include "record/messages.hpp"
#include "shogi/attacks.hpp"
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
  into->message += "; " + finding.message;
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
    merge(result, marked(make_finding(msg::pawns_at_start, {}, name_of(side), list_squares(doubled)), doubled));
  }
  return result;
}

std::optional<Finding> check_waiting_king(const Position& position) {
  const Color waiting = opponent(position.to_move());
  for (const Square king : squares_holding(position, {waiting, Kind::king})) {
    std::vector<Square> squares = attackers(position, king, position.to_move());
    if (squares.empty()) continue;
    const Finding finding =
        make_finding(msg::check_at_start, {}, name_of(waiting), to_japanese(king), list_pieces(position, squares));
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
    const std::string_view name = names_of(kind).english;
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
      merge(result, marked(make_finding(msg::several_kings, {}, name_of(side), list_squares(kings)), kings));
    if (position.hand(side)[Kind::king] > 0) merge(result, make_finding(msg::king_in_hand, {}, name_of(side)));
  }
  return result;
}

constexpr std::array<Check, 5> checks{check_dead_pieces, check_double_pawns, check_waiting_king, check_piece_counts,
                                      check_king_counts};

}  // namespace

bool check_start(const Game& game, Findings& findings) {
  if (game.start == even_start()) return true;
  bool is_legal = true;
  for (const Check check : checks) {
    std::optional<Finding> finding = check(game.start);
    if (!finding) continue;
    is_legal = false;
    finding->span = game.start_span;
    finding->move = 0;
    finding->position = to_sfen(game.start);
    findings.add(std::move(*finding));
  }
  return is_legal;
}

}  // namespace kifu::shogi
