#pragma once

#include <string>
#include <utility>
#include <vector>

#include "analysis/search/hit.hpp"
#include "analysis/search/search.hpp"
#include "base/language.hpp"

namespace kifu {

using LetteredPlays = std::vector<std::pair<char, Mark>>;

/// The query as lines of text, with each letter on the point of its play, where that is free.
std::vector<std::string> draw_query(const Query& query, const LetteredPlays& lettered_plays, Language language);

/// `R14` or `▲７六歩(77)`. A point of a pattern that is on no particular board has no name.
std::string name_of_play(const NextPlay& play, const Query& query, Language language);

}  // namespace kifu
