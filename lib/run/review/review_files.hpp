#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/review_writer.hpp"
#include "run/pipeline/run_options.hpp"
#include "system/output_file.hpp"

/// What `-d` and `--problems` share.
namespace kifu {

/// Keeps a walk out of the folders that the run writes, unless the user has named them as inputs.
void pass_over_folders(InputSelection& inputs, std::vector<std::string> folders);

ReviewWriter review_writer_for(const RawGame& raw, const RunOptions& run);

/// The place of a game's output in a folder that mirrors the input, without an extension.
std::string mirrored_stem(const RawGame& raw, bool has_own_file, Formats formats);

/// On any thread. Throws as `OutputFile` does.
void write_review_file(const std::string& path, std::string_view bytes, Replacing replacing, const RunOptions& run);

/// The line for standard error about an output that is not written.
std::string refusal_notice(const std::string& source, const Phrase& reason, Language language);

}  // namespace kifu
