#pragma once

#include <cstdint>
#include <string>

#include "analysis/columns/named_column.hpp"
#include "document/game_reader.hpp"
#include "render/rows.hpp"
#include "render/style.hpp"

namespace kifu {

struct InfoLayout {
  RowFormat format = RowFormat::text;
  /// None for a sentence about each game.
  std::vector<NamedColumn> columns;
  /// Those of `--player`, folded.
  std::vector<std::string> players;
  Style style;
  /// That of `--lang`, for the names of openings.
  std::optional<Language> language;
};

/// What comes before the first row.
std::string info_header(RowFormat format, std::span<const NamedColumn> columns);
void append_info(std::string& out, const LoadedGame& game, const InfoLayout& layout);

/// The same for `--moves`.
std::string moves_header(RowFormat format);
void append_move_rows(std::string& out, const LoadedGame& game, RowFormat format);

/// docs/columns.md
std::string columns_as_markdown();

}  // namespace kifu
