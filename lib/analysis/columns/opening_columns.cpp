#include "analysis/columns/column.hpp"

/// What players call the start of a game.
namespace kifu::columns {
namespace {

using SideNames = std::array<const Words*, 2> OpeningNames::*;

Cell name_cell(const GameRow& row, const Words* name) {
  const Language usual = row.record.game == GameKind::shogi ? Language::japanese : Language::english;
  return name == nullptr ? Cell{} : text_cell(name->in(row.language.value_or(usual)));
}

Cell side_name_cell(const GameRow& row, SideNames names, std::optional<Color> color) {
  return color ? name_cell(row, (row.opening_names().*names)[index_of(*color)]) : Cell{};
}

}  // namespace

constexpr Column opening{"opening", "shogi: one [name](openings.md) for the whole game, from its moves",
                         [](const GameRow& row) { return name_cell(row, row.opening_names().whole); }, ColumnType::name,
                         Column::Use::on_request};
constexpr Column black_opening{
    "black_opening", "black's own opening in shogi, and framework in Go",
    [](const GameRow& row) { return side_name_cell(row, &OpeningNames::openings, Color::black); }, ColumnType::name,
    Column::Use::on_request};
constexpr Column white_opening{
    "white_opening", "the same for white",
    [](const GameRow& row) { return side_name_cell(row, &OpeningNames::openings, Color::white); }, ColumnType::name,
    Column::Use::on_request};
constexpr Column black_castle{
    "black_castle", "the last castle that black completed before any piece but a pawn or a bishop was taken",
    [](const GameRow& row) { return side_name_cell(row, &OpeningNames::castles, Color::black); }, ColumnType::name,
    Column::Use::on_request};
constexpr Column white_castle{
    "white_castle", "the same for white",
    [](const GameRow& row) { return side_name_cell(row, &OpeningNames::castles, Color::white); }, ColumnType::name,
    Column::Use::on_request};
constexpr Column own_opening{
    "own_opening", "the player's opening",
    [](const GameRow& row) { return side_name_cell(row, &OpeningNames::openings, row.side_of_player()); },
    ColumnType::name, Column::Use::with_player};
constexpr Column own_castle{
    "own_castle", "the player's castle",
    [](const GameRow& row) { return side_name_cell(row, &OpeningNames::castles, row.side_of_player()); },
    ColumnType::name, Column::Use::with_player};
constexpr Column opponent_opening{
    "opponent_opening", "the other player's opening",
    [](const GameRow& row) { return side_name_cell(row, &OpeningNames::openings, row.side_of_opponent()); },
    ColumnType::name, Column::Use::with_player};
constexpr Column opponent_castle{
    "opponent_castle", "the other player's castle",
    [](const GameRow& row) { return side_name_cell(row, &OpeningNames::castles, row.side_of_opponent()); },
    ColumnType::name, Column::Use::with_player};

}  // namespace kifu::columns
