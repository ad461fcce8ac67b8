#pragma once

#include "record/any_position.hpp"
#include "record/go_game.hpp"
#include "render/svg/drawing.hpp"

namespace kifu {

/// The empty board, or the part of it that `shown` covers.
Drawing go_drawing(go::Size size, const go::Setup& shown);
Drawing go_drawing(const go::Snapshot& stones);

/// `black`, `white` or nothing.
std::string_view stone_class(go::Stone stone);

std::string stone_svg(std::string_view classes, go::Point point);
std::string number_svg(int number, Color color, go::Point point);
std::string last_move_svg(go::Point point);
std::string territory_svg(go::Stone owner, go::Point point);

}  // namespace kifu
