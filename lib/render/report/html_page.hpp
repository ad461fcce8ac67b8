#pragma once

#include <string>

#include "render/report/game_sheet.hpp"

namespace kifu {

std::string game_page_html(const GameSheet& sheet, const std::string& site_title, const ReportOptions& options);

}  // namespace kifu
