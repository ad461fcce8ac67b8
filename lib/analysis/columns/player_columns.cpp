#include <optional>

#include "analysis/columns/column.hpp"
#include "record/headers/ratings.hpp"

/// The players as people, and a game as the player of `--player` sees it.
namespace kifu::columns {
namespace {

constexpr auto with_player = Column::Use::with_player;

std::optional<Color> own_side(const GameRow& row) { return row.side_of_player(); }
std::optional<Color> other_side(const GameRow& row) { return row.side_of_opponent(); }

template <auto SideOf>
Cell bare_name_cell(const GameRow& row) {
  const std::optional<Color> color = SideOf(row);
  return color ? text_cell(row.record.info.player(*color).name()) : Cell{};
}

template <auto SideOf>
Cell rank_cell(const GameRow& row) {
  const std::optional<Color> color = SideOf(row);
  return color ? text_cell(row.record.info.player(*color).given_rank().text) : Cell{};
}

template <auto SideOf>
Cell rating_cell(const GameRow& row) {
  const std::optional<Color> color = SideOf(row);
  return color ? number_cell(rating_of(row.record, *color)) : Cell{};
}

template <auto SideOf>
constexpr Column name_column(std::string_view name, std::string_view meaning, Column::Use use) {
  return {.name = name, .meaning = meaning, .value = bare_name_cell<SideOf>, .use = use, .named_side = SideOf};
}

Cell own_side_cell(const GameRow& row) {
  const std::optional<Color> own = row.side_of_player();
  return own ? text_cell(name_of(*own)) : Cell{};
}

Cell outcome_of(const GameRow& row) {
  const Winner won = row.record.info.result.winner;
  const std::optional<Color> own = row.side_of_player();
  if (!own || won == Winner::unknown) return {};
  if (won == Winner::draw) return "draw";
  return won == win_for(*own) ? "win" : "loss";
}

}  // namespace

constexpr Column black_player = name_column<black_side>(
    "black_player", "black's name alone, without a rank, title, rating or club", Column::Use::on_request);
constexpr Column white_player = name_column<white_side>("white_player", "the same for white", Column::Use::on_request);
constexpr Column side{"side",        "the player's side; not known if both names fit",
                      own_side_cell, ColumnType::text,
                      with_player,   "black white"};
constexpr Column opponent = name_column<other_side>("opponent", "the other player's name alone", with_player);
constexpr Column outcome{"outcome",      "`win`, `loss` or `draw`", outcome_of, ColumnType::text, with_player,
                         "win loss draw"};
constexpr Column own_rank{"own_rank", "the player's rank", rank_cell<own_side>, ColumnType::rank, with_player};
constexpr Column own_rating{"own_rating", "the player's rating", rating_cell<own_side>, ColumnType::number,
                            with_player};
constexpr Column opponent_rank{"opponent_rank", "the other player's rank", rank_cell<other_side>, ColumnType::rank,
                               with_player};
constexpr Column opponent_rating{"opponent_rating", "the other player's rating", rating_cell<other_side>,
                                 ColumnType::number, with_player};

}  // namespace kifu::columns
