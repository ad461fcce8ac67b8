#pragma once

#include "analysis/solve/go/game_count.hpp"
#include "analysis/solve/go/life_solver.hpp"
#include "render/answer_rows.hpp"

namespace kifu {

void add_life_answer(const AnswerSheet& sheet, const go::LifeQuestion& question, const go::LifeAnswer& answer,
                     std::uint64_t nodes);

inline constexpr std::array<std::string_view, 3> count_keys{"dead", "margin", "sure"};

void add_count(const AnswerSheet& sheet, const go::GameCount& count);

}  // namespace kifu
