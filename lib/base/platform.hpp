#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/encoding.hpp"

/// What the text functions need of their platform. native/ has iconv, utf8proc and simdjson behind these, and api/page
/// the browser.
namespace kifu::platform {

enum class Direction : std::uint8_t { to_utf8, from_utf8 };

bool knows(const Encoding& encoding);
/// Appends at most `room` bytes to `out`, and takes what they stand for off `in`. Returns 0, or an error as iconv does.
int convert(const Encoding& encoding, Direction direction, std::string_view& in, std::string& out, std::size_t room);

bool is_utf8(std::string_view bytes);
/// The length of the UTF-8 character that a text starts with; 0 if it starts with none.
std::size_t read_character(std::string_view text, char32_t& code);
std::string spell_character(char32_t code);
std::size_t columns_of(char32_t code);
/// NFKC, in one letter case.
std::string folded_form(std::string_view text);

}  // namespace kifu::platform
