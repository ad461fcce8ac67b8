#include "analysis/columns/column.hpp"

/// What a record says about its game.
namespace kifu::columns {
namespace {

constexpr auto by_default = Column::Use::by_default;

}  // namespace

constexpr Column black{"black",
                       "the name of black, who in shogi is sente or shitate",
                       [](const GameRow& row) { return text_cell(row.record.info.black); },
                       ColumnType::text,
                       by_default,
                       "",
                       {"PB", "先手 下手"}};
constexpr Column white{"white",
                       "the name of white",
                       [](const GameRow& row) { return text_cell(row.record.info.white); },
                       ColumnType::text,
                       by_default,
                       "",
                       {"PW", "後手 上手"}};
constexpr Column date{
    "date",
    "the first day, as `YYYY-MM-DD`, `YYYY-MM` or `YYYY`",
    [](const GameRow& row) { return row.record.info.date ? text_cell(to_string(*row.record.info.date)) : Cell{}; },
    ColumnType::date,
    by_default,
    "",
    {"DT", "開始日時 対局日"}};
constexpr Column black_rank{"black_rank",
                            "as written",
                            [](const GameRow& row) { return text_cell(row.record.info.black_rank); },
                            ColumnType::rank,
                            by_default,
                            "",
                            {"BR", "先手段級 下手段級"}};
constexpr Column white_rank{"white_rank",
                            "as written",
                            [](const GameRow& row) { return text_cell(row.record.info.white_rank); },
                            ColumnType::rank,
                            by_default,
                            "",
                            {"WR", "後手段級 上手段級"}};
constexpr Column event{
    "event",          "as written", [](const GameRow& row) { return text_cell(row.record.info.event); },
    ColumnType::text, by_default,   "",
    {"EV", "棋戦"}};
constexpr Column size{"size", "`19x19`, columns first", [](const GameRow& row) { return text_cell(row.counts().size); },
                      ColumnType::size};
constexpr Column rules{"rules",
                       "Go's `RU`, as written",
                       [](const GameRow& row) { return text_cell(row.record.info.rules); },
                       ColumnType::text,
                       by_default,
                       "",
                       {"RU", ""}};
constexpr Column handicap{"handicap",
                          "text: the KIF name in shogi, the number of stones in Go",
                          [](const GameRow& row) { return text_cell(row.counts().handicap); },
                          ColumnType::text,
                          by_default,
                          "",
                          {"HA", ""}};
constexpr Column komi{"komi",
                      "in points, whatever the dialect",
                      [](const GameRow& row) { return number_cell(row.record.info.komi); },
                      ColumnType::number,
                      by_default,
                      "",
                      {"KM", ""}};
constexpr Column winner{"winner",
                        "`black`, `white` or `draw`",
                        [](const GameRow& row) { return text_cell(name_of(row.record.info.result.winner)); },
                        ColumnType::text,
                        by_default,
                        "black white draw",
                        {"RE", "勝者"}};
constexpr Column ending{"ending",
                        "`resignation`, `checkmate`, `score`, `time`, `foul`, `forfeit`, `repetition`, `impasse`, "
                        "`declaration`, `move-limit`, `no-mate`, `suspended`, `void` or `other`",
                        [](const GameRow& row) { return text_cell(name_of(row.record.info.result.ending)); },
                        ColumnType::text,
                        by_default,
                        "resignation checkmate score time foul forfeit repetition impasse declaration move-limit "
                        "no-mate suspended void other"};

}  // namespace kifu::columns
