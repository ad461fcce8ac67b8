#include "analysis/mate/soundness.hpp"

#include "board/shogi/mate.hpp"

namespace kifu::shogi {
namespace {

using Line = MateQuestion::Line;

/// A long problem that is hard at one move is mostly hard at the next ones too.
constexpr std::size_t most_undecided = 3;

MateAnswer ask(MateSolver& solver, const MateQuestion& question, const SearchLimits& limits, std::uint64_t usual) {
  NodeBudget budget = limits.budget(usual);
  return solver.solve(question, budget);
}

/// Whether composers take two moves for the same: they differ in a promotion that can only gain, or in how far away a
/// piece is dropped on one line.
bool is_same_idea(Move one, Move other, Square king) {
  if (one.kind != other.kind || one.from != other.from) return false;
  const bool is_long_piece = one.kind == Kind::rook || one.kind == Kind::bishop;
  if (!one.is_drop()) return one.to == other.to && (one == other || is_long_piece || one.kind == Kind::pawn);
  const int step = geometry::relation(king, one.to).step;
  return one == other ||
         ((is_long_piece || one.kind == Kind::lance) && step == geometry::relation(king, other.to).step);
}

}  // namespace

bool ends_in_mate(const PlayedLine& problem) {
  return problem.moves.size() % 2 == 1 && !answer_to_mate(problem.positions.back(), true);
}

Inquiry find_escape(const PlayedLine& problem, MateSolver& solver, const SearchLimits& limits) {
  const Color attacker = problem.positions[0].to_move();
  Inquiry inquiry;
  for (std::size_t index = 0; index < std::max<std::size_t>(problem.moves.size(), 1); index += 2) {
    const Position& after = problem.positions[std::min(index + 1, problem.moves.size())];
    MateAnswer answer = ask(solver, {.position = after, .attacker = attacker, .line = Line::none}, limits, usual_nodes);
    if (answer.verdict == MateVerdict::no_mate) inquiry.found.push_back({index, std::move(answer.line)});
    if (answer.verdict == MateVerdict::unknown) inquiry.undecided.push_back(index);
    if (!inquiry.found.empty() || inquiry.undecided.size() == most_undecided) break;
  }
  return inquiry;
}

Inquiry find_cook(const PlayedLine& problem, MateSolver& solver, const SearchLimits& limits) {
  const Color attacker = problem.positions[0].to_move();
  // Any last move will do.
  const std::size_t end = problem.moves.size() - (ends_in_mate(problem) ? 1 : 0);
  Inquiry inquiry;
  for (std::size_t index = 0; index < end && inquiry.undecided.size() < most_undecided; index += 2) {
    const Position& position = problem.positions[index];
    // A detour that comes back to the solution is no second way.
    MateQuestion question{position,
                          attacker,
                          {problem.positions.begin(), problem.positions.begin() + static_cast<std::ptrdiff_t>(index)},
                          legal_moves(position),
                          Line::shortest};
    std::erase_if(question.banned, [&](Move move) {
      return !is_same_idea(move, problem.moves[index], position.king(opponent(attacker)));
    });
    MateAnswer other = ask(solver, question, limits, usual_nodes);
    if (other.verdict == MateVerdict::unknown) inquiry.undecided.push_back(index);
    if (other.verdict != MateVerdict::mate) continue;
    // Where the author's own move fails, the problem has another fault.
    const MateQuestion own{.position = problem.positions[index + 1], .attacker = attacker, .line = Line::none};
    if (ask(solver, own, limits, usual_nodes).verdict != MateVerdict::no_mate)
      inquiry.found.push_back({index, std::move(other.line), other.is_shortest});
    break;
  }
  return inquiry;
}

bool has_resigned_after(const Replay& game, const PlayedLine& line) {
  const Result& result = game.record().info.result;
  return game.is_main_line_legal() && game.first_allowed_foul() == no_node && result.ending == Ending::resignation &&
         result.winner == win_for(opponent(line.positions.back().to_move()));
}

Inquiry find_missed_mates(const PlayedLine& game, bool has_resigned, MateSolver& solver, const SearchLimits& limits) {
  Inquiry inquiry;
  for (std::size_t index = 0; index < game.moves.size() + (has_resigned ? 1 : 0); ++index) {
    const Position& position = game.positions[index];
    const Color mover = position.to_move();
    if (!position.king(opponent(mover))) continue;
    const auto verdict_for = [&](const Position& asked) {
      const MateVerdict verdict =
          ask(solver, {.position = asked, .attacker = mover, .line = Line::none}, limits, usual_nodes_in_a_game)
              .verdict;
      if (verdict == MateVerdict::unknown) inquiry.undecided.push_back(index);
      return verdict;
    };
    if (verdict_for(position) != MateVerdict::mate) continue;
    const bool gave_check = index < game.moves.size() && in_check(game.positions[index + 1], opponent(mover));
    if (gave_check && verdict_for(game.positions[index + 1]) != MateVerdict::no_mate) continue;
    MateAnswer mate =
        ask(solver, {.position = position, .attacker = mover, .line = Line::shortest}, limits, usual_nodes_in_a_game);
    if (mate.verdict == MateVerdict::mate) inquiry.found.push_back({index, std::move(mate.line), mate.is_shortest});
  }
  return inquiry;
}

}  // namespace kifu::shogi
