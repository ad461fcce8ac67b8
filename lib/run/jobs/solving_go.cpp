#include "analysis/halt.hpp"
#include "analysis/problems/answer_marks.hpp"
#include "record/main_line.hpp"
#include "render/go_answers.hpp"
#include "run/jobs/engine_count.hpp"
#include "run/jobs/solving.hpp"

namespace kifu {
namespace {

/// As players name it or as SGF does.
go::Point stone_named(const std::string& name, const go::Board& board) {
  const std::optional<go::Point> point = go::point_named(name, board.size());
  if (!point || !board.size().contains(*point) || board.at(*point) == go::Stone::none)
    throw Unsolvable{
        say(Wording<1>{"there is no stone on --target {}", "--target {} に石がありません"}, excerpt(name))};
  return *point;
}

void expect_legal_position(const Replay& game, go::Reached& reached) {
  if (const std::optional<Halt> halt = first_halt(game); halt && halt->is_position && halt->move <= reached.moves)
    throw Unsolvable{say(Words{"the position is illegal: a stone is set up off the board",
                               "局面が不正です: 盤の外に置かれた石があります"})};
  go::Board& board = reached.board;
  for_each_point(go::whole_board(board.size()), [&board](go::Point point) {
    if (board.at(point) != go::Stone::none && board.liberties(point, 1).count == 0)
      throw Unsolvable{say(Wording<1>{"the position is illegal: the stone on {} has no liberty",
                                      "局面が不正です: {}の石に呼吸点がありません"},
                           to_label(point, board.size()))};
  });
}

}  // namespace

void solve_life(const SolveJob& job, go::LifeSolver& solver, const AnswerSheet& sheet, AnswerCounts& counts) {
  const Record& record = sheet.game.record;
  go::Reached reached = position_after(record.go, job.move.value_or(0));
  expect_moves(job, record, reached.moves);
  expect_legal_position(sheet.game.replay, reached);
  go::LifeQuestion question{.board = reached.board, .to_move = reached.to_move, .wants_every_move = true};
  if (!job.target.empty()) question.target = stone_named(job.target, reached.board);
  if (const std::vector<NodeId> starts = problem_starts(record.go); reached.moves == 0 && !starts.empty())
    question.suggestions = go::AnswerMarks{record}.first_moves_of_solution(starts.front(), reached.to_move);
  NodeBudget budget = job.limits.budget(go::usual_life_nodes);
  const std::optional<go::LifeAnswer> answer = solver.solve(question, budget);
  if (!answer && question.target)
    throw Unsolvable{say(Wording<1>{"the group on {} is not enclosed in an area small enough to search",
                                    "{}の一団は、調べられる広さに囲まれていません"},
                         job.target)};
  if (!answer)
    throw Unsolvable{say(
        Words{"no enclosed group is evident, so it may be a problem of another kind, such as a capture or an escape; "
              "if it is about life and death, name a stone of the group with --target",
              "囲まれた石が見当たりません。手筋など死活以外の問題かもしれません。死活なら --target "
              "で石を1つ指定してください"})};
  ++counts[name_of(answer->verdict)];
  add_life_answer(sheet, question, *answer, budget.used());
}

void count_board(const SolveJob& job, EnginePool* engines, const AnswerSheet& sheet, AnswerCounts& counts) {
  const Record& record = sheet.game.record;
  go::Reached reached = position_after(record.go, SolveJob::last_move);
  expect_moves({.move = SolveJob::last_move}, record, reached.moves);
  expect_legal_position(sheet.game.replay, reached);
  constexpr std::uint64_t usual_visits = 4;
  go::GameCount count;
  try {
    count = engines == nullptr ? count_game(record.go)
                               : count_with_engine(sheet.game, *engines, job.limits.nodes.value_or(usual_visits));
  } catch (const EngineFailure& failure) {
    throw Unsolvable{failure.reason};
  }
  ++counts[count.is_sure ? "sure" : "not-sure"];
  add_count(sheet, count);
}

}  // namespace kifu
