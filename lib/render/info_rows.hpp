#pragma once

#include <string>

#include "analysis/columns/named_column.hpp"
#include "document/game_reader.hpp"
#include "render/rows.hpp"
#include "render/style.hpp"

namespace kifu {

std::vector<std::string_view> keys_of(std::span<const NamedColumn> columns);

struct InfoLayout {
  RowFormat format = RowFormat::text;
  /// None for a sentence about each game.
  std::vector<NamedColumn> columns;
  /// Those of `--player`, folded.
  std::vector<std::string> players;
  Style style;
  /// That of `--lang`, for the names of openings.
  std::optional<Language> language;
  std::vector<std::string_view> keys = keys_of(columns);

  std::string header() const { return columns.empty() ? "" : RowLayout{format, keys}.header(); }
};

void append_info(std::string& out, const LoadedGame& game, const InfoLayout& layout);

/// docs/columns.md
std::string columns_as_markdown();

}  // namespace kifu
