#pragma once

#include "analysis/mate/missed_mates.hpp"

/// What the rules that search for mates share.
namespace kifu::rules {

/// Gives a finding the place and position of one of the line's moves, and marks the squares of `marked`. Past the last
/// move, the place is that of the ending.
Finding at_turn(Finding finding, const Replay& game, const shogi::PlayedLine& line, std::size_t index,
                shogi::Move marked);

/// The start of the moves that would be played from one turn of the line on, in KI2 wording.
std::string line_from_turn(const shogi::PlayedLine& line, std::size_t index, std::span<const shogi::Move> moves);

/// `a mate in 5`, or `a mate in at most 9`.
Phrase length_of(const shogi::Discovery& mate);

/// Adds a note if the bound has left some of a rule's question open.
void report_undecided(const Rule& rule, const Replay& game, const shogi::PlayedLine& line,
                      const shogi::Inquiry& inquiry, std::uint64_t usual_nodes, Findings& findings);

}  // namespace kifu::rules
