#pragma once

#include <string>

#include "base/location.hpp"
#include "document/game_reader.hpp"
#include "record/findings.hpp"
#include "render/style.hpp"

namespace kifu {

/// `path:line:column: error[rule]: message`
void append_headline(std::string& out, std::string_view path, const Finding& finding, Location location,
                     const Style& style, Severity severity);

/// The headlines that say why a game was not read whole.
void append_why_unread(std::string& out, const LoadedGame& game, const Style& style);

}  // namespace kifu
