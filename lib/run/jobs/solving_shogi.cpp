#include "record/rules/words.hpp"
#include "render/mate_answers.hpp"
#include "run/jobs/solving.hpp"

namespace kifu {
namespace {

void expect_legal_start(const LoadedGame& game) {
  if (!game.replay.has_faulty_start()) return;
  const auto fault = std::ranges::find_if(game.all_findings, is_fault);
  throw Unsolvable{say(Wording<1>{"the position is illegal: {}", "局面が不正です: {}"},
                       fault == game.all_findings.end() ? Phrase{} : fault->worded())};
}

}  // namespace

void solve_mate(const SolveJob& job, shogi::MateSolver& solver, const AnswerSheet& sheet, AnswerCounts& counts) {
  expect_legal_start(sheet.game);
  const shogi::PlayedLine line{sheet.game.replay};
  const std::size_t index = std::min(line.moves.size(), static_cast<std::size_t>(job.move.value_or(0)));
  expect_moves(job, sheet.game.record, static_cast<int>(index));
  const shogi::Position& position = line.positions[index];
  // A problem may start with the defender's answer to a check.
  const bool is_lone_king_in_check = !position.king(opponent(position.to_move())) &&
                                     position.king(position.to_move()) && in_check(position, position.to_move());
  const Color defender = is_lone_king_in_check ? position.to_move() : opponent(position.to_move());
  if (!position.king(defender))
    throw Unsolvable{
        say(Wording<2>{"{} is to move, and {} has no king to mate", "{}の手番ですが、詰ます{}の玉がありません"},
            msg::shogi_side(position.to_move()), msg::shogi_side(defender))};
  using Line = shogi::MateQuestion::Line;
  NodeBudget budget = job.limits.budget(shogi::usual_nodes);
  const shogi::MateAnswer answer = solver.solve(
      {.position = position, .attacker = opponent(defender), .line = job.wants_shortest ? Line::shortest : Line::any},
      budget);
  const bool length_is_open = job.wants_shortest && answer.verdict == shogi::MateVerdict::mate && !answer.is_shortest;
  ++counts[length_is_open ? "unknown" : name_of(answer.verdict)];
  add_mate_answer(sheet, line, index, opponent(defender), answer, budget.used(), length_is_open);
}

void list_missed_mates(const SolveJob& job, shogi::MateSolver& solver, const AnswerSheet& sheet, AnswerCounts& counts) {
  expect_legal_start(sheet.game);
  const shogi::PlayedLine line{sheet.game.replay};
  const shogi::Inquiry inquiry = find_missed_mates(line, has_resigned_after(sheet.game.replay, line), solver,
                                                   job.limits, job.longest.value_or(shogi::longest_short_mate));
  const std::array<bool, 2> reviewed = chosen_sides(sheet.game.record, job.filter.players);
  const auto is_reviewed = [&](std::size_t index) { return reviewed[index_of(line.positions[index].to_move())]; };
  for (const shogi::Discovery& mate : inquiry.found) {
    if (!is_reviewed(mate.index)) continue;
    ++counts["missed"];
    add_missed_mate(sheet, line, mate);
  }
  counts["undecided"] += static_cast<std::uint64_t>(std::ranges::count_if(inquiry.undecided, is_reviewed));
}

}  // namespace kifu
