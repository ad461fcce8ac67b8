#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/byte_source.hpp"

namespace kifu {

/// Through zlib, since libarchive does not verify gzip's checksum and would pass damaged moves in silence.
std::unique_ptr<ByteSource> gunzipped(std::unique_ptr<ByteSource> source);

/// What a text in base64 holds in gzip. Empty if it is damaged or holds more than `most` bytes, and always in the
/// browser page, which has no zlib and shows nothing that needs it.
std::string gunzipped_base64(std::string_view text, std::size_t most);
/// The reverse, which the browser page lacks too.
std::string gzipped_base64(std::string_view bytes);

}  // namespace kifu
