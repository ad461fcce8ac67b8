#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "base/byte_source.hpp"
#include "document/checked_game.hpp"

namespace kifu {

/// Copies a file's bytes with the edits, which are in rising order. False if it does not hold their old bytes.
bool copy_with_edits(std::unique_ptr<ByteSource> file, std::span<const FileEdit> edits,
                     const std::function<void(std::string_view)>& write);

}  // namespace kifu
