#pragma once

#include <string>
#include <string_view>

#include "document/game_writer.hpp"

namespace kifu::testing {

/// Converts the first game of `bytes` in the target's own encoding.
Conversion convert(std::string_view bytes, std::string_view target, WriteOptions options = {});
/// The bytes; throws on a refusal.
std::string written(std::string_view bytes, std::string_view target, const WriteOptions& options = {});
std::string dropped(std::string_view bytes, std::string_view target, const WriteOptions& options = {});

}  // namespace kifu::testing
