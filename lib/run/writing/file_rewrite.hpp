#pragma once

#include <span>
#include <string>

#include "document/checked_game.hpp"
#include "run/pipeline/run_options.hpp"

namespace kifu {

/// Makes edits in an input file, or in the file that a link leads to. `version` is the one that they were planned for.
/// The file is replaced only by a copy that has the same games; otherwise this throws `NotReplaced`.
void rewrite_file(const std::string& file, std::uint64_t version, std::span<const FileEdit> edits,
                  const RunOptions& options);

}  // namespace kifu
