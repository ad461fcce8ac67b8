#pragma once

#include <string_view>

/// The files of the web folder, which the build embeds.
namespace kifu::web {

extern const std::string_view index_html;
extern const std::string_view game_html;
extern const std::string_view report_css;
extern const std::string_view board_css;
extern const std::string_view monochrome_css;
extern const std::string_view print_html;
extern const std::string_view figure_html;
extern const std::string_view print_css;
extern const std::string_view index_js;
extern const std::string_view replay_js;

}  // namespace kifu::web
