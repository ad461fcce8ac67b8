#pragma once

#include <functional>
#include <optional>
#include <string>

#include "batch/input_selection.hpp"
#include "batch/judging.hpp"
#include "record/format.hpp"

namespace kifu {

struct BatchOptions {
  Formats formats;
  InputSelection inputs;
  const Format* format = nullptr;
  Judging judging;
  /// If set, it replaces `judging` file by file. Called on any thread.
  std::function<Judging(const std::string& path)> judging_for;
  /// 0 for all cores.
  int threads = 0;
  bool shows_progress = false;
};

/// Selects the files that have the extension of one of the formats, and no paths yet.
InputSelection records_of(Formats formats, std::optional<Encoding> encoding = {});

}  // namespace kifu
