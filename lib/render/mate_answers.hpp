#pragma once

#include "analysis/mate/missed_mates.hpp"
#include "render/answer_rows.hpp"

namespace kifu {

/// For the position after `index` moves of the line. `length_is_open` says that a mate is known, but not the shortest
/// one that was asked for.
void add_mate_answer(const AnswerSheet& sheet, const shogi::PlayedLine& line, std::size_t index, Color attacker,
                     const shogi::MateAnswer& answer, std::uint64_t nodes, bool length_is_open);

inline constexpr std::array<std::string_view, 5> missed_keys{"move", "color", "line", "played", "position"};

void add_missed_mate(const AnswerSheet& sheet, const shogi::PlayedLine& line, const shogi::Discovery& mate);

}  // namespace kifu
