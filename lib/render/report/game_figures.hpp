#pragma once

#include "render/report/figure_maker.hpp"

namespace kifu {

/// Cuts a game into figures: its main line at the comments, and after each figure the variations that leave it.
std::vector<PrintedFigure> figures_of_game(FigureMaker& maker);

}  // namespace kifu
