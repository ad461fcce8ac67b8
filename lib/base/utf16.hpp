#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/byte_source.hpp"
#include "base/encoding.hpp"

/// UTF-16 hides ASCII from the cutters, so a file in it is turned into UTF-8 before it is cut.
namespace kifu {

/// With its byte order, if the text is UTF-16: by its byte-order mark, or by the zeros in its ASCII characters.
std::optional<Encoding> utf16_encoding_of(std::string_view head);

/// Decodes what is in view, and returns how many bytes that took. A broken character becomes a byte that is not UTF-8,
/// so that it is still found as damage in its game.
std::size_t decode_utf16(const Encoding& encoding, const BufferedSource& units, std::string& text,
                         std::size_t longest_text = std::string_view::npos);

std::unique_ptr<ByteSource> utf16_as_utf8(std::unique_ptr<ByteSource> source, const Encoding& encoding);

}  // namespace kifu
