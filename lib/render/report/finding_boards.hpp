#pragma once

#include "record/findings.hpp"
#include "record/record.hpp"
#include "render/svg/drawing.hpp"

/// The position of a finding, with what is wrong in it marked.
namespace kifu {

Drawing shogi_finding_board(const shogi::Game& game, const Finding& finding, Language language);
Drawing go_finding_board(const go::Game& game, const Finding& finding);

}  // namespace kifu
