#include "analysis/columns/move_columns.hpp"

#include <algorithm>
#include <array>

namespace kifu {
namespace {

struct MoveColumn {
  std::string_view name;
  Cell (*value)(const MoveRow& move);
};

constexpr std::array<MoveColumn, 7> move_columns{{
    {"move", [](const MoveRow& move) { return number_cell(move.number); }},
    {"color", [](const MoveRow& move) { return text_cell(name_of(move.color)); }},
    {"play", [](const MoveRow& move) { return text_cell(move.play); }},
    {"position", [](const MoveRow& move) { return text_cell(move.position); }},
    {"seconds", [](const MoveRow& move) { return number_cell(move.seconds); }},
    {"evaluation", [](const MoveRow& move) { return number_cell(move.evaluation); }},
    {"lead", [](const MoveRow& move) { return number_cell(move.lead); }},
}};

}  // namespace

bool is_move_column(std::string_view name) { return std::ranges::count(move_columns, name, &MoveColumn::name) > 0; }

MoveColumns::MoveColumns(std::vector<std::string> names, bool has_player) : names_{std::move(names)} {
  if (names_.empty())
    names_ = {"path", "index", "move", "color", "play", "position", "seconds", "evaluation", "winner"};
  for (std::size_t place = 0; place < names_.size(); ++place) {
    const std::string_view name = names_[place];
    if (is_move_column(name)) {
      of_move_.emplace_back(place, std::ranges::find(move_columns, name, &MoveColumn::name)->value);
    } else {
      of_game_.emplace_back(place, NamedColumn{name});
      if (!has_player) expect_no_need_of_player(of_game_.back().second);
    }
  }
}

void MoveColumns::for_each_row(const GameRow& game, const std::function<void(std::span<const Cell>)>& visit) const {
  std::vector<Cell> cells(names_.size());
  for (const auto& [place, column] : of_game_) cells[place] = column.value(game);
  const std::optional<Color> left_out = game.side_of_opponent();
  for_each_move_row(game.replay, [&](const MoveRow& move) {
    if (move.color == left_out) return;
    for (const auto& [place, value] : of_move_) cells[place] = value(move);
    visit(cells);
  });
}

}  // namespace kifu
