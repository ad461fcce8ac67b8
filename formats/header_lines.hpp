#pragma once

#include <string>
#include <string_view>

#include "record/format.hpp"

/// Edits for the formats that give each header a line.
namespace kifu {

/// Adds a line at the start of another, ended as the lines of the text are.
Edit insert_line(std::string_view text, std::size_t at, const std::string& line);
/// Where the line after that offset starts.
std::size_t next_line_start(std::string_view text, std::size_t offset);

namespace shogi {

/// Changes the value of a header, or removes its line.
Edit edit_header_line(const HeaderChange& change, std::string_view value);
/// Adds a line after the headers that stand before the moves. With none, it goes before the first line that `is_body`.
Edit add_header_line(const HeaderChange& change, const std::string& line, bool (*is_body)(std::string_view line));
/// The new value, with a date as KIF and CSA write one. It keeps the old time of day.
std::string header_value(const HeaderChange& change);
/// The key for a new header, which for a player depends on the handicap.
std::string_view new_header_key(const HeaderChange& change);

}  // namespace shogi

namespace go_server {

/// Changes a value where it stands in its line. Nothing for one that the reader has worked out from others.
std::optional<Edit> edit_value(const HeaderChange& change);

}  // namespace go_server
}  // namespace kifu
