#pragma once

#include <bit>
#include <memory>
#include <optional>
#include <string_view>

#include "batch/byte_source.hpp"

namespace kifu {

/// The byte order, if the text is UTF-16: by its byte-order mark, or by the zeros in its ASCII characters.
std::optional<std::endian> utf16_order_of(std::string_view head);

/// The same text as UTF-8, so that the cutters can find its games. A broken character becomes an invalid byte.
std::unique_ptr<ByteSource> utf16_as_utf8(std::unique_ptr<ByteSource> source, std::endian order);

}  // namespace kifu
