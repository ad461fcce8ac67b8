#include <optional>

#include "analysis/columns/column.hpp"
#include "record/headers/ratings.hpp"

/// Columns that a row has only when they are named.
namespace kifu::columns {
namespace {

constexpr auto on_request = Column::Use::on_request;
constexpr auto with_player = Column::Use::with_player;

Cell outcome_of(const GameRow& row) {
  const Winner won = row.record.info.result.winner;
  const std::optional<Color> own = row.side_of_player();
  if (!own || won == Winner::unknown) return {};
  if (won == Winner::draw) return "draw";
  return won == win_for(*own) ? "win" : "loss";
}

Cell opponent_of(const GameRow& row) {
  const std::optional<Color> own = row.side_of_player();
  return own ? text_cell(row.record.info.player(kifu::opponent(*own)).text) : Cell{};
}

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
                            ColumnType::text,
                            on_request,
                            "",
                            Role::time_limit};
constexpr Column year{
    "year", "of `date`",
    [](const GameRow& row) { return row.record.info.date ? number_cell(row.record.info.date->year) : Cell{}; },
    ColumnType::number, on_request};
constexpr Column side{"side",
                      "the player's side; not known if both names fit",
                      [](const GameRow& row) {
                        const std::optional<Color> own = row.side_of_player();
                        return own ? text_cell(name_of(*own)) : Cell{};
                      },
                      ColumnType::text,
                      with_player,
                      "black white"};
constexpr Column opponent{"opponent", "the other player's name", opponent_of, ColumnType::text, with_player};
constexpr Column outcome{"outcome",      "`win`, `loss` or `draw`", outcome_of, ColumnType::text, with_player,
                         "win loss draw"};

}  // namespace kifu::columns
