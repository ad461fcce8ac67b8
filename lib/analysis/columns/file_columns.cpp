#include "analysis/columns/column.hpp"

/// Where a game is stored, and how.
namespace kifu::columns {

constexpr Column path{"path", "the file", [](const GameRow& row) { return text_cell(row.path); }};
constexpr Column index{"index", "the game's place in its file, from 1",
                       [](const GameRow& row) { return number_cell(row.index); }, ColumnType::number};
constexpr Column game{
    "game",           "`go` or `shogi`",       [](const GameRow& row) { return text_cell(name_of(row.record.game)); },
    ColumnType::text, Column::Use::by_default, "go shogi"};
constexpr Column format{"format", "as in [formats.md](formats.md)",
                        [](const GameRow& row) { return text_cell(row.record.format); }};
constexpr Column encoding{"encoding", "the charset; ASCII counts as `UTF-8`",
                          [](const GameRow& row) { return text_cell(row.record.encoding.name()); }};

}  // namespace kifu::columns
