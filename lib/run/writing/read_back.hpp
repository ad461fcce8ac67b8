#pragma once

#include <string>

#include "record/write_options.hpp"
#include "run/pipeline/run_options.hpp"

/// Reads a file and the copy that is to replace it, each from the disk, so that the answer rests on nothing that the
/// run believes it has done. Each function says why the copy may not take the file's place, or nothing.
namespace kifu {

/// The copy must hold all that the file holds, except what the user asked to strip.
Phrase why_copy_holds_less(const std::string& path, const std::string& copy, const RunOptions& options,
                           const Strip& stripped);

/// Whether a file is a record or an archive, whatever its name.
bool holds_a_record(const std::string& path, const RunOptions& options);

/// The copy must have the same games in the same order.
Phrase why_repair_changes_games(const std::string& path, const std::string& copy, const RunOptions& options);
/// The same, but a game may have gained moves and text.
Phrase why_import_loses(const std::string& path, const std::string& copy, const RunOptions& options);

}  // namespace kifu
