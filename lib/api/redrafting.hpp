#pragma once

#include "api/parsed_game.hpp"
#include "document/header_editor.hpp"

namespace kifu::detail {

/// Writes a changed record as text, sets the headers there and reads it again, so that the result is a game like any
/// other. Throws `std::runtime_error` if that is not possible.
Access::Parsed redrafted(const ParsedGame& original, const Record& changed, std::span<const Setting> settings);

}  // namespace kifu::detail
