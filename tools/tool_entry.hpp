#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "base/language.hpp"

namespace kifu::tools {

class Tool;

enum class Purpose : std::uint8_t { check, tidy, search, study, publish };

/// The headings under which `kifu` lists the tools.
inline constexpr std::array<std::pair<Purpose, Words>, 5> purposes{{
    {Purpose::check, {"Check records", "棋譜を検査する"}},
    {Purpose::tidy, {"Convert and tidy an archive", "棋譜を変換・整理する"}},
    {Purpose::search, {"List and search games", "対局を一覧・検索する"}},
    {Purpose::study, {"Study games and problems", "対局や問題を研究する"}},
    {Purpose::publish, {"Publish games", "対局を公開する"}},
}};

/// What `NAME_tool.cpp` defines as `NAME_tool`.
struct ToolEntry {
  Purpose purpose;
  /// One short line.
  Words summary;
  /// Gives the exit status. What it throws becomes a message and status 2.
  int (*run)(Tool& tool);
};

struct NamedTool {
  /// Without `kifu-`.
  std::string_view name;
  const ToolEntry* entry;
};

}  // namespace kifu::tools
