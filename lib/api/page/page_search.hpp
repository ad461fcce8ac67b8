#pragma once

#include "render/report/game_sheet.hpp"

/// The one search that the page offers for a record.
namespace kifu {

enum class PageSearch : std::uint8_t { missed_mates, count, solve };

/// For a game that has been replayed.
PageSearch search_for(const LoadedGame& game);
/// The name of its button's words in words.js.
std::string_view name_of(PageSearch search);

/// The answer in sentences. The sheet has the missed mates and the count already, as findings and a board.
std::vector<std::string> answers_of(PageSearch search, const LoadedGame& game, const GameSheet& sheet,
                                    Language language);

}  // namespace kifu
