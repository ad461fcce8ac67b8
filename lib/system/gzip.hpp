#pragma once

#include <memory>

#include "base/byte_source.hpp"

namespace kifu {

/// Through zlib, since libarchive does not verify gzip's checksum and would pass damaged moves in silence.
std::unique_ptr<ByteSource> gunzipped(std::unique_ptr<ByteSource> source);

}  // namespace kifu
