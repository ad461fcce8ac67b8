#pragma once

#include <map>
#include <stdexcept>

#include "analysis/life/life_solver.hpp"
#include "analysis/mate/mate_solver.hpp"
#include "base/failure.hpp"
#include "render/answer_rows.hpp"
#include "run/jobs/solve_job.hpp"
#include "run/review/engine_pool.hpp"

/// What kifu-solve does with one game that has been read whole and replayed.
namespace kifu {

/// Why a game has no position to search.
struct Unsolvable : Failure {
  using Failure::Failure;
};

/// How often each answer was given, for the summary.
using AnswerCounts = std::map<std::string_view, std::uint64_t>;

/// Throws `Unsolvable` if fewer than the moves that the job asks for could be played.
void expect_moves(const SolveJob& job, const Record& record, int played);

void solve_mate(const SolveJob& job, shogi::MateSolver& solver, const AnswerSheet& sheet, AnswerCounts& counts);
void list_missed_mates(const SolveJob& job, shogi::MateSolver& solver, const AnswerSheet& sheet, AnswerCounts& counts);
void solve_life(const SolveJob& job, go::LifeSolver& solver, const AnswerSheet& sheet, AnswerCounts& counts);
/// `engines` is null without `--engine`.
void count_board(const SolveJob& job, EnginePool* engines, const AnswerSheet& sheet, AnswerCounts& counts);

}  // namespace kifu
