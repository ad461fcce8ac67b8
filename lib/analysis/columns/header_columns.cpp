#include "analysis/columns/column.hpp"

/// What a record says about its game.
namespace kifu::columns {
namespace {

constexpr auto by_default = Column::Use::by_default;

}  // namespace

constexpr Column black{"black",
                       "the name of black, who in shogi is sente or shitate",
                       [](const GameRow& row) { return text_cell(row.record.info.black.text); },
                       ColumnType::text,
                       by_default,
                       "",
                       Role::black_name,
                       black_side};
constexpr Column white{
    "white",          "the name of white", [](const GameRow& row) { return text_cell(row.record.info.white.text); },
    ColumnType::text, by_default,          "",
    Role::white_name, white_side};
constexpr Column date{
    "date",
    "the first day, as `YYYY-MM-DD`, `YYYY-MM` or `YYYY`",
    [](const GameRow& row) { return row.record.info.date ? text_cell(to_string(*row.record.info.date)) : Cell{}; },
    ColumnType::date,
    by_default,
    "",
    Role::date};
constexpr Column black_rank{"black_rank",
                            "as written",
                            [](const GameRow& row) { return text_cell(row.record.info.black.given_rank().text); },
                            ColumnType::rank,
                            by_default,
                            "",
                            Role::black_rank};
constexpr Column white_rank{"white_rank",
                            "as written",
                            [](const GameRow& row) { return text_cell(row.record.info.white.given_rank().text); },
                            ColumnType::rank,
                            by_default,
                            "",
                            Role::white_rank};
constexpr Column event{
    "event",          "as written", [](const GameRow& row) { return text_cell(row.record.info.event); },
    ColumnType::text, by_default,   "",
    Role::event};
constexpr Column size{"size", "`19x19`, columns first", [](const GameRow& row) { return text_cell(row.counts().size); },
                      ColumnType::size};
constexpr Column rules{"rules",
                       "Go's `RU`, as written",
                       [](const GameRow& row) { return text_cell(row.record.info.rules); },
                       ColumnType::text,
                       by_default,
                       "",
                       Role::rules};
constexpr Column handicap{"handicap",
                          "text: the KIF name in shogi, the number of stones in Go",
                          [](const GameRow& row) { return text_cell(row.counts().handicap); },
                          ColumnType::handicap,
                          by_default,
                          "",
                          Role::handicap};
constexpr Column komi{"komi",
                      "in points, whatever the dialect",
                      [](const GameRow& row) { return number_cell(row.record.info.komi); },
                      ColumnType::number,
                      by_default,
                      "",
                      Role::komi};
constexpr Column winner{"winner",
                        "`black`, `white` or `draw`",
                        [](const GameRow& row) { return text_cell(name_of(row.record.info.result.winner)); },
                        ColumnType::text,
                        by_default,
                        "black white draw",
                        Role::result};
constexpr Column ending{"ending",
                        "`resignation`, `checkmate`, `score`, `time`, `foul`, `forfeit`, `repetition`, `impasse`, "
                        "`declaration`, `move-limit`, `no-mate`, `suspended`, `void` or `other`",
                        [](const GameRow& row) { return text_cell(name_of(row.record.info.result.ending)); },
                        ColumnType::text,
                        by_default,
                        "resignation checkmate score time foul forfeit repetition impasse declaration move-limit "
                        "no-mate suspended void other"};

}  // namespace kifu::columns
