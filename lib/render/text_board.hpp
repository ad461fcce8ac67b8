#pragma once

#include <string>
#include <vector>

#include "record/findings.hpp"
#include "record/record.hpp"
#include "render/style.hpp"

namespace kifu {

/// The finding's position as lines of text, with its marks in brackets. Of a large Go board, only the part around them.
std::vector<std::string> draw_board(GameKind game, const Finding& finding, Severity severity, const Style& style);

/// The same for any position, as SFEN or Go rows. None for an empty text.
std::vector<std::string> draw_position(GameKind game, const std::string& position, const std::vector<Mark>& marks,
                                       Severity severity, const Style& style);
/// The same for the rows of a Go position, whose points may be any character. With no marks, the whole board.
std::vector<std::string> draw_go_board(const std::string& rows, const std::vector<Mark>& marks, Severity severity,
                                       const Style& style);
/// Only the part around some points, which are not marked.
std::vector<std::string> draw_go_part(const std::string& rows, const std::vector<Mark>& shown, const Style& style);

}  // namespace kifu
