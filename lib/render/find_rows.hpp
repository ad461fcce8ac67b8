#pragma once

#include <string>
#include <vector>

#include "analysis/search/continuations.hpp"
#include "analysis/search/search.hpp"
#include "document/game_reader.hpp"
#include "render/rows.hpp"
#include "render/style.hpp"

namespace kifu {

/// What comes before the first hit.
std::string hit_header(RowFormat format);
void append_hit(std::string& out, const LoadedGame& game, const Hit& hit, RowFormat format, const Style& style);

/// As rows or, for text, as the query's board with a letter on each continuation and a table beside it.
std::string continuations_as(RowFormat format, const Query& query, const std::vector<PlayedNext>& rows,
                             Language language);

}  // namespace kifu
