#include "analysis/mate/missed_mates.hpp"

namespace kifu::shogi {

bool has_resigned_after(const Replay& game, const PlayedLine& line) {
  const Result& result = game.record().info.result;
  return game.is_main_line_legal() && game.first_allowed_foul() == no_node && result.ending == Ending::resignation &&
         result.winner == win_for(opponent(line.positions.back().to_move()));
}

Inquiry find_missed_mates(const PlayedLine& game, bool has_resigned, MateSolver& solver, const SearchLimits& limits,
                          int longest) {
  using Line = MateQuestion::Line;
  Inquiry inquiry;
  for (std::size_t index = 0; index < game.moves.size() + (has_resigned ? 1 : 0); ++index) {
    const Position& position = game.positions[index];
    const Color mover = position.to_move();
    if (!position.king(opponent(mover))) continue;
    const auto ask = [&](const Position& asked, Line line, std::optional<int> within) {
      NodeBudget budget = limits.budget(usual_nodes_in_a_game);
      MateAnswer answer = solver.solve({.position = asked, .attacker = mover, .line = line, .longest = within}, budget);
      if (answer.verdict == MateVerdict::unknown) inquiry.undecided.push_back(index);
      return answer;
    };
    if (ask(position, Line::none, longest).verdict != MateVerdict::mate) continue;
    const bool gave_check = index < game.moves.size() && in_check(game.positions[index + 1], opponent(mover));
    if (gave_check && ask(game.positions[index + 1], Line::none, {}).verdict != MateVerdict::no_mate) continue;
    MateAnswer mate = ask(position, Line::shortest, longest);
    if (mate.verdict == MateVerdict::mate) inquiry.found.push_back({index, std::move(mate.line), mate.is_shortest});
  }
  return inquiry;
}

}  // namespace kifu::shogi
