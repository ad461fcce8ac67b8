#pragma once

#include <string>

#include "record/findings.hpp"
#include "record/record.hpp"

/// Boards as SVG, which report.css styles. Each has the groups `pieces` and `marks`, whose cells are 40 wide.
namespace kifu {

inline constexpr int svg_cell = 40;
constexpr int svg_centre(int line) { return line * svg_cell + svg_cell / 2; }

std::string shogi_svg(const shogi::Game* game, const Finding* finding, Language language);
std::string go_svg(const go::Game& game, const Finding* finding, Language language);

inline std::string finding_svg(const Record& record, const Finding& finding, Language language) {
  return record.game == GameKind::go ? go_svg(record.go, &finding, language)
                                     : shogi_svg(&record.shogi, &finding, language);
}

inline std::string empty_board_svg(const Record& record, Language language) {
  return record.game == GameKind::go ? go_svg(record.go, nullptr, language) : shogi_svg(nullptr, nullptr, language);
}

/// ` white promoted`, or as much of that as applies.
std::string piece_classes(shogi::Piece piece);
/// `☗ black  金 歩二`
std::string hand_text(const shogi::Position& position, Color side, Language language);
/// `black`, `white` or nothing.
std::string_view stone_class(go::Stone stone);

}  // namespace kifu
