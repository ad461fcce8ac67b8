#pragma once

#include <string>
#include <vector>

#include "analysis/mate/mate_solver.hpp"
#include "analysis/review/game_review.hpp"
#include "analysis/review/standing.hpp"
#include "base/language.hpp"

/// Mistakes as drills.
namespace kifu {

/// Whether every move but the first of `mistake.line` is known to be clearly worse.
bool has_one_clear_answer(const JudgedMove& mistake, const GameReview& review, const Standing& standing,
                          shogi::MateSolver& solver);

/// Makes the record a problem: the position, the answer as the main line, and the move played as a wrong variation.
void set_problem(Record& record, const JudgedMove& mistake, const Standing& standing, const std::string& game_name,
                 Language language);

}  // namespace kifu
