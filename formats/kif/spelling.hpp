#pragma once

#include <string>

#include "record/resolved_game.hpp"

/// Positions, moves and endings in Japanese notation.
namespace kifu::kif {

/// `先手` and `後手`, or in a handicap game `下手` and `上手`.
struct SideNames {
  bool is_handicap = false;
  std::string_view operator()(Color side) const {
    if (side == Color::black) return is_handicap ? "下手" : "先手";
    return is_handicap ? "上手" : "後手";
  }
};

/// Hands, board and turn, each line ended by `\n`.
std::string spell_diagram(const shogi::Position& position, int moves_played, SideNames names);

/// `７六歩(77)`
std::string spell_kif_move(const shogi::Entry& entry);
/// `▲５八金右`
std::string spell_ki2_move(const shogi::Entry& entry);

/// The word that takes the place of a move, such as `投了`; empty if there is none for this ending and winner.
std::string_view spell_ending_word(const shogi::Entry& entry);
/// What follows `まで64手で`; empty if nothing says the same as the ending.
std::string spell_ending_phrase(const shogi::Entry& entry, SideNames names);

}  // namespace kifu::kif
