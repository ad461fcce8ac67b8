#pragma once

#include "record/replay.hpp"
#include "render/svg/drawing.hpp"

namespace kifu {

/// A figure as books print it: the position before move `first` of the main line, and the moves up to `last` with their
/// numbers. With `first` past `last`, it is just the position after `last`. That many moves must be legal.
Drawing go_figure(const Replay& game, int first, int last, Language language);

}  // namespace kifu
