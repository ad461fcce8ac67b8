#pragma once

#include "analysis/problems/posed_problems.hpp"
#include "record/record.hpp"

/// A game's sides and result, for people.
namespace kifu {

Words side_in(const Record& record, Color side);
/// `resignation`, `1 point`; empty if the record does not say.
Phrase ending_words(const Result& result);
/// `black wins by resignation`
Phrase result_words(const Record& record);
/// `Black to play`
Phrase task_words(const Record& record, const PosedProblem& problem);

}  // namespace kifu
