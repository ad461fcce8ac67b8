#pragma once

#include <string>

#include "analysis/halt.hpp"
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
/// The headlines of what stopped the reading, and of doubts about the encoding. Illegal moves are not among them.
void append_reading_trouble(std::string& out, const LoadedGame& game, const Style& style);

/// The warning that a tool has not looked at a game past that place.
void append_halt(std::string& out, const LoadedGame& game, const Halt& halt, const Style& style);
/// Adds to a summary how many games had that warning, if any did.
Phrase with_halts(Phrase summary, std::uint64_t games);

}  // namespace kifu
