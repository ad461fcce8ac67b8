#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/columns/name_template.hpp"
#include "analysis/filters/game_filter.hpp"
#include "document/header_editor.hpp"
#include "run/pipeline/run.hpp"

namespace kifu {

struct EditJob {
  std::vector<Setting> settings;
  /// The path of the table; empty for none.
  std::string aliases;
  std::optional<NameTemplate> name;
  /// Otherwise it only shows what would change.
  bool writes = false;
  GameFilter filter;
};

/// Returns the exit status.
int run_edit(const RunRequest& request, const EditJob& job);

}  // namespace kifu
