#pragma once

#include "render/report/game_sheet.hpp"

/// The page's reader has buttons, and no command line.
namespace kifu {

ReportOptions page_options(Language language);
/// Rewords the messages that name an option.
void reword_for_page(CheckedGame& game);

}  // namespace kifu
