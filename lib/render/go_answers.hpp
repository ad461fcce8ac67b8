#pragma once

#include "analysis/count/game_count.hpp"
#include "document/solving/solutions.hpp"
#include "render/answer_rows.hpp"

namespace kifu {

/// `black kills at A2; also at B1`, and whether the record agrees.
Phrase verdict_in_words(const LifeSolution& solution);
void add_life_answer(const AnswerSheet& sheet, const LifeSolution& solution);

inline constexpr std::array<std::string_view, 5> count_keys{"dead", "margin", "sure", "margin_low", "margin_high"};

void add_count(const AnswerSheet& sheet, const go::GameCount& count);

/// `B+2.5 (sure); the record says B+3.5`
Phrase verdict_of_count(const Record& record, const go::GameCount& count);
/// Each side's sum, as a player would write it.
std::vector<std::string> sums_of_count(const Record& record, const go::GameCount& count, Language language);

}  // namespace kifu
