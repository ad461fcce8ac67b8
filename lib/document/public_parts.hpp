#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "document/game_reader.hpp"

/// What of a record may be published.
namespace kifu {

/// In characters.
inline constexpr int longest_label = 200;

/// The text with a `*` for each byte of its e-mail addresses and of the folders in its absolute paths.
std::string without_private_names(std::string_view text);

/// The same for the plain text of a comment.
std::string public_comment(const Property& comment, const Format& format);

/// The text with a `*` for each byte of its private names, its remarks, the prose around its tree, and the headers
/// that neither a page nor a finding shows.
std::string public_text(const LoadedGame& game);

/// Leaves the moves, stones and marks, the headers that a page shows, and the comments that start at those offsets.
void keep_what_a_page_shows(Record& record, const Format& format, const std::set<std::uint32_t>& shown_comments);

}  // namespace kifu
