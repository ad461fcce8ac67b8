#pragma once

#include <span>
#include <string>

#include "document/checked_game.hpp"
#include "run/writing/read_back.hpp"

namespace kifu {

using RewriteGuard = Phrase (*)(const std::string& path, const std::string& copy, const RunOptions& options);

/// Makes edits in an input file, or in the file that a link leads to. `version` is the one that they were planned for.
/// The file is replaced only by a copy against which `guard` has nothing; otherwise this throws `NotReplaced`.
void rewrite_file(const std::string& file, std::uint64_t version, std::span<const FileEdit> edits,
                  const RunOptions& options, RewriteGuard guard = why_repair_changes_games);

}  // namespace kifu
