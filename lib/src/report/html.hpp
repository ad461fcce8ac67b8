#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "report/game_sheet.hpp"

/// What the index and the pages share.
namespace kifu {

/// Puts HTML in the place of each `{{name}}`. What is put in is not looked at again.
std::string filled_template(std::string_view page,
                            std::initializer_list<std::pair<std::string_view, std::string_view>> values);

/// JSON that cannot end the script element that holds it.
std::string inline_json(std::string_view json);

std::string badge_html(Severity severity, std::string_view text);

/// A row of a bar chart. `label` is HTML.
std::string bar_html(std::string_view label, std::string_view classes, std::uint64_t count, std::uint64_t most,
                     std::string_view figure);

std::string game_page_html(const GameSheet& sheet, Language language);

}  // namespace kifu
