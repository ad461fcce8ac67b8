#pragma once

#include "analysis/mate/missed_mates.hpp"
#include "document/solving/solutions.hpp"
#include "render/answer_rows.hpp"

namespace kifu {

/// `black has a mate in 5`
Phrase verdict_in_words(const MateSolution& solution);
void add_mate_answer(const AnswerSheet& sheet, const MateSolution& solution);

inline constexpr std::array<std::string_view, 5> missed_keys{"move", "color", "line", "played", "position"};

void add_missed_mate(const AnswerSheet& sheet, const shogi::PlayedLine& line, const shogi::Discovery& mate);

}  // namespace kifu
