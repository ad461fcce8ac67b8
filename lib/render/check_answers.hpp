#pragma once

#include "analysis/problems/problem_check.hpp"
#include "render/answer_rows.hpp"

namespace kifu {

inline constexpr std::array<std::string_view, 7> check_keys{"verdict",   "length",    "faults", "flaws",
                                                            "unchecked", "variation", "nodes"};

/// `unsound, a mate in 5`. The reason is used only for a check that is not complete.
Phrase verdict_in_words(const ProblemCheck& check, const Words& why_unchecked);
std::string defect_in_words(const Defect& defect, Language language);
void add_check(const AnswerSheet& sheet, const ProblemCheck& check);

}  // namespace kifu
