#include "analysis/columns/column.hpp"

/// What follows from the moves.
namespace kifu::columns {

constexpr Column moves{"moves", "moves of the main line, legal or not; passes count and endings do not",
                       [](const GameRow& row) { return number_cell(row.counts().moves); }, ColumnType::number};
constexpr Column nodes{"nodes", "moves of the whole tree",
                       [](const GameRow& row) { return number_cell(row.counts().nodes); }, ColumnType::number};
constexpr Column errors{"errors", "how many errors `kifu-lint` finds with its default rules",
                        [](const GameRow& row) { return number_cell(row.errors()); }, ColumnType::number};
constexpr Column start{"start", "the position before the first move, written as in [lint.md](lint.md#json-lines)",
                       [](const GameRow& row) { return text_cell(row.summary().start); }};
constexpr Column final{"final", "the last legal position of the main line",
                       [](const GameRow& row) { return text_cell(row.summary().final); }};
constexpr Column hash{"hash", "see [info.md](info.md#the-hash)",
                      [](const GameRow& row) { return text_cell(row.summary().hash); }};

}  // namespace kifu::columns
