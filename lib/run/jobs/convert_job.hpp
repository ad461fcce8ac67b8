#pragma once

#include <optional>

#include "run/writing/writing_run.hpp"

namespace kifu {

struct ConvertJob {
  /// Null if the extension of the output gives it.
  const Target* target = nullptr;
  WriteOptions write;
  WritingOptions writing;
  /// In the place of the target's usual one.
  std::optional<Encoding> encoding;
  /// The folder of `--into`.
  std::string archive;
};

/// Returns the exit status.
int run_convert(const RunRequest& request, ConvertJob job);

}  // namespace kifu
