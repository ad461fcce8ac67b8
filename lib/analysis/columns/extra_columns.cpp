#include <optional>

#include "analysis/columns/column.hpp"
#include "record/headers/ratings.hpp"

/// Columns that a row has only when they are named.
namespace kifu::columns {
namespace {

constexpr auto on_request = Column::Use::on_request;

}  // namespace

constexpr Column margin{"margin", "in points",
                        [](const GameRow& row) { return number_cell(row.record.info.result.margin); },
                        ColumnType::number, on_request};
constexpr Column black_rating{
    "black_rating",
    "from floodgate's `'black_rate:` line, 81Dojo's `I+` line, a rank that is a number, or a name such as `abc(1729)`",
    [](const GameRow& row) { return number_cell(rating_of(row.record, Color::black)); }, ColumnType::number,
    on_request};
constexpr Column white_rating{"white_rating", "the same for white",
                              [](const GameRow& row) { return number_cell(rating_of(row.record, Color::white)); },
                              ColumnType::number, on_request};
constexpr Column place{
    "place",          "`PC` or `場所`", [](const GameRow& row) { return row.text_of(row.record.header(Role::place)); },
    ColumnType::text, on_request,       "",
    Role::place};
constexpr Column time_limit{"time_limit",
                            "`TM` or `持ち時間`, as written",
                            [](const GameRow& row) { return row.text_of(row.record.header(Role::time_limit)); },
                            ColumnType::duration,
                            on_request,
                            "",
                            Role::time_limit};
constexpr Column year{
    "year", "of `date`",
    [](const GameRow& row) { return row.record.info.date ? number_cell(row.record.info.date->year) : Cell{}; },
    ColumnType::number, on_request};
constexpr Column month{"month", "of `date`, as `YYYY-MM`",
                       [](const GameRow& row) {
                         const std::optional<Date>& day = row.record.info.date;
                         return day && day->month > 0 ? text_cell(to_string(Date{day->year, day->month})) : Cell{};
                       },
                       ColumnType::date, on_request};

}  // namespace kifu::columns
