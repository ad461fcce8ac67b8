#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "document/read_settings.hpp"
#include "system/globs.hpp"

namespace kifu {

/// What the top of a kifu.toml, or one of its overrides, changes.
struct Settings {
  std::vector<std::pair<const Rule*, bool>> switches;
  std::vector<std::pair<const Rule*, Severity>> severities;
  std::optional<Encoding> encoding;
  std::optional<go::RuleSet> go_rules;

  void apply_to(ReadSettings& settings) const;
};

/// A kifu.toml. docs/ci.md defines its keys, which every later release must read.
struct Config {
  /// Globs and the baseline are relative to it.
  std::string folder;
  Settings settings;
  std::vector<Settings> overrides;
  /// Each has the index of its override as its number.
  Globs override_globs;
  Globs excludes;
  std::optional<Severity> fail_on;
  std::string baseline;
};

/// The kifu.toml of the working folder, or of the nearest one above it; empty if there is none.
std::string find_config();

/// Throws `std::runtime_error` with the line and column of the first fault.
Config read_config(const std::string& path);

}  // namespace kifu
