#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "analysis/summary.hpp"
#include "base/cell.hpp"
#include "record/findings.hpp"

namespace kifu {

/// The game that a row is about. Its summary is worked out when a column first asks for it.
class GameRow {
 public:
  GameRow(std::string_view path_of_file, std::uint64_t index_in_file, const Record& game, const Replay& its_replay,
          std::span<const Finding> shown)
      : path{path_of_file}, index{index_in_file}, record{game}, replay{its_replay}, findings{shown} {}

  const Summary& summary() const { return summary_ ? *summary_ : summary_.emplace(summarise(record, replay)); }
  std::ptrdiff_t errors() const {
    return std::ranges::count(findings, Severity::error, [](const Finding& finding) { return finding.rule->severity; });
  }

  const std::string_view path;
  const std::uint64_t index;
  const Record& record;
  const Replay& replay;
  const std::span<const Finding> findings;

 private:
  mutable std::optional<Summary> summary_;
};

/// Everything that the tools and the manual know of one of kifu-info's columns.
struct Column {
  /// The key in JSON and the heading in CSV. It never changes.
  std::string_view name;
  /// In Markdown, for docs/columns.md.
  std::string_view meaning;
  Cell (*value)(const GameRow& game);
};

namespace columns {
#define KIFU_COLUMN(name) extern const Column name;
#include "analysis/columns/column_list.inc"
#undef KIFU_COLUMN
}  // namespace columns

/// In the order of column_list.inc.
std::span<const Column* const> all_columns();

}  // namespace kifu
