#pragma once

#include "analysis/problems/posed_problems.hpp"
#include "render/svg/drawing.hpp"

namespace kifu {

/// In a game with a handicap, the Japanese names of the sides are 下手 and 上手.
struct SideNames {
  Language language = Language::english;
  bool has_handicap = false;
  /// The defender of a problem, whose hand is not listed.
  std::optional<Color> holds_the_rest;
};

SideNames side_names(const Record& record, std::span<const PosedProblem> problems, Language language);

Drawing shogi_drawing(const shogi::Position& position, SideNames names);
/// With the move that has led to the position framed, and named in a caption.
Drawing shogi_drawing(const shogi::Position& position, SideNames names, shogi::Move last, int number);

constexpr int svg_column(shogi::Square square) { return 9 - square.file(); }
constexpr int svg_row(shogi::Square square) { return square.rank() - 1; }

std::string piece_svg(shogi::Piece piece, shogi::Square square, std::string_view more_classes = "");
/// ` white promoted`, or as much of that as applies.
std::string piece_classes(shogi::Piece piece);
/// `▲ black: 金 歩二`
std::string hand_text(const shogi::Position& position, Color side, SideNames names);

}  // namespace kifu
