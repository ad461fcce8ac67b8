#pragma once

#include "analysis/problems/problem_check.hpp"
#include "render/answer_rows.hpp"

namespace kifu {

inline constexpr std::array<std::string_view, 7> check_keys{"verdict",   "length",    "faults", "flaws",
                                                            "unchecked", "variation", "nodes"};

void add_check(const AnswerSheet& sheet, const ProblemCheck& check);

}  // namespace kifu
