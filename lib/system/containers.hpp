#pragma once

#include <cstdint>
#include <string_view>

/// Telling archives and compression from records: by content to open them, and by name to find them in a folder.
namespace kifu {

enum class Container : std::uint8_t { none, gzip, other_compression, archive };

/// A zip that was to be split but fits in one part has four more bytes at its start.
bool has_spanning_mark(std::string_view head);

Container container_of(std::string_view head, std::string_view name);

/// `a.sgf` for `a.sgf.gz`, and `a.tar` for `a.tar.xz`.
std::string_view without_compression_suffix(std::string_view name);
bool has_archive_name(std::string_view name);

}  // namespace kifu
