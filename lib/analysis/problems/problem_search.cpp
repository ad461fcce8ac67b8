#include "analysis/problems/problem_search.hpp"

#include <algorithm>

namespace kifu::shogi {
namespace {

Answer answer_of(const mate::Knowledge& known) {
  if (known.is_open()) return Answer::open;
  return known.is_proved() ? Answer::yes : Answer::no;
}

}  // namespace

ProblemSearch::ProblemSearch(const Position& start, Color attacker, NodeBudget& budget)
    : attacker_{attacker}, budget_{budget} {
  search_.start({start, attacker});
}

mate::Knowledge ProblemSearch::search(int within) {
  // Even an answer from the table costs a node, so that the bound ends every loop of questions.
  if (!budget_.spend()) return {};
  return budget_.with_at_most(
      allowance_, [&](NodeBudget& share) { return search_.search(static_cast<mate::Length>(within), share); });
}

Answer ProblemSearch::mates(const Position& position, std::span<const mate::MateBoard> earlier) {
  search_.move_to({position, attacker_}, earlier, false);
  const mate::Knowledge known = search(mate::ProofSearch::longest_mate - (position.to_move() == attacker_ ? 0 : 1));
  return known.is_disproved() && known.length != mate::any_length ? Answer::open : answer_of(known);
}

Answer ProblemSearch::mates_within(const Position& position, int moves) {
  if (moves < 0) return Answer::no;
  search_.move_to({position, attacker_}, {}, true);
  return answer_of(search(moves));
}

Answer ProblemSearch::loses_within(const Position& position, Move defence, int moves) {
  if (moves < 0) return Answer::no;
  search_.move_to({position, attacker_}, {}, true);
  for (const auto& [play, known] : search_.options(mate::ProofSearch::longest_mate - 1)) {
    const int left = moves - play.length(mate::defender);
    if (search_.board().as_move(play) != defence || left < 0) continue;
    search_.go_on(play);
    return answer_of(search(left));
  }
  return Answer::no;
}

std::optional<int> ProblemSearch::length_of(const Position& position) {
  search_.move_to({position, attacker_}, {}, false);
  mate::Knowledge known = search(mate::ProofSearch::longest_mate - (position.to_move() == attacker_ ? 0 : 1));
  if (!known.is_proved()) return std::nullopt;
  search_.move_to({position, attacker_}, {}, true);
  int length = known.length;
  while (length >= 2 && (known = search(length - 2)).is_proved()) length = known.length;
  return known.is_open() ? std::nullopt : std::optional{length};
}

std::vector<Move> ProblemSearch::checks_or_evasions(const Position& position) const {
  const mate::MateBoard board{position, attacker_};
  std::vector<mate::Play> plays;
  add_plays(board, plays);
  std::vector<Move> moves(plays.size());
  std::ranges::transform(plays, moves.begin(), [&board](mate::Play play) { return board.as_move(play); });
  return moves;
}

bool ProblemSearch::is_futile(const Position& position, Move defence, int moves) {
  if (defence.kind == Kind::king || !position.at(defence.to).empty()) return false;
  const Position blocked = after(position, defence);
  return std::ranges::any_of(checks_or_evasions(blocked), [&](Move capture) {
    if (capture.to != defence.to) return false;
    Position taken = after(blocked, capture);
    taken.add_to_hand(attacker_, unpromoted(defence.kind), -1);
    taken.add_to_hand(opponent(attacker_), unpromoted(defence.kind), 1);
    return mates_within(taken, moves) == Answer::yes;
  });
}

std::vector<Move> ProblemSearch::best_moves(const Position& position, int moves) {
  std::vector<Move> best = checks_or_evasions(position);
  std::erase_if(best, [&](Move move) {
    if (position.to_move() == attacker_) return mates_within(after(position, move), moves - 1) != Answer::yes;
    return moves == 0 || loses_within(position, move, moves - 2) != Answer::no || is_futile(position, move, moves);
  });
  return best;
}

void ProblemSearch::for_each_best_line(const Position& position, int moves,
                                       const std::function<bool(std::span<const Move>)>& visit) {
  std::vector<Move> line;
  extend(line, position, moves, visit);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the mate is long
bool ProblemSearch::extend(std::vector<Move>& line, const Position& position, int moves,
                           const std::function<bool(std::span<const Move>)>& visit) {
  if (moves == 0) return visit(line);
  // Futile blocks can go round in a circle.
  if (line.size() > mate::ProofSearch::longest_mate / 2) return false;
  std::vector<Move> best = best_moves(position, moves);
  int left = moves - 1;
  if (best.empty() && position.to_move() != attacker_) {
    // Only a futile block leads to the defence that lasts so long.
    best = checks_or_evasions(position);
    std::erase_if(best, [&](Move move) { return loses_within(position, move, moves - 2) != Answer::no; });
    left = moves + 1;
  }
  for (const Move move : best) {
    line.push_back(move);
    const bool goes_on = extend(line, after(position, move), left, visit);
    line.pop_back();
    if (!goes_on) return false;
  }
  return true;
}

}  // namespace kifu::shogi
