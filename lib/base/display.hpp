#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace kifu {

/// False for control characters and those that break or reorder a line.
bool is_printable(char32_t code);
/// Whether the text can be copied as it is into JSON, CSV and a terminal, as most can. False says nothing.
bool needs_no_escape(std::string_view text);

/// Text that is safe on a terminal, in a CI log and in XML: control characters, those that reorder a line and the start
/// of a CI command become `\x1b` or `\u202e`.
std::string printable(std::string_view text);

/// A file name as valid UTF-8: each byte that belongs to no character becomes `\xNN`, so distinct names stay distinct.
std::string escape_invalid_utf8(std::string_view bytes);

/// How many terminal columns printable text fills.
std::size_t display_width(std::string_view text);

}  // namespace kifu
