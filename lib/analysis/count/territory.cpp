#include "analysis/count/territory.hpp"

namespace kifu::go {
namespace {

using Region = std::vector<Cell>;

/// Calls `visit(const Region&)` for each connected part of the cells for which `belongs` holds.
void for_each_region(const ChainBoard& board, auto belongs, auto visit) {
  std::vector<bool> is_seen(board.cell_count());
  Region region;
  const auto add = [&](Cell cell) {
    if (board.at(cell) == Stone::edge || is_seen[cell] || !belongs(cell)) return;
    is_seen[cell] = true;
    region.push_back(cell);
  };
  for (Cell start = 0; start < board.cell_count(); ++start) {
    region.clear();
    add(start);
    // NOLINTNEXTLINE(modernize-loop-convert): the region grows.
    for (std::size_t next = 0; next < region.size(); ++next) std::ranges::for_each(board.neighbours(region[next]), add);
    if (!region.empty()) visit(region);
  }
}

std::vector<Stone> enclosed_points(const JudgedBoard& judged) {
  std::vector<Stone> owners(judged.board.cell_count());
  for_each_region(
      judged.board, [&](Cell cell) { return !judged.is_living[cell]; },
      [&](const Region& region) {
        const auto touches = [&](Stone stone) {
          return std::ranges::any_of(region, [&](Cell cell) { return judged.touches_living(cell, stone); });
        };
        const bool touches_black = touches(Stone::black);
        if (touches_black == touches(Stone::white)) return;
        for (const Cell cell : region) owners[cell] = touches_black ? Stone::black : Stone::white;
      });
  return owners;
}

/// A single point, with so many of the other side's stones at its corners that it is no eye.
bool looks_false(const JudgedBoard& judged, Cell cell, Stone owner) {
  int others = 0;
  bool is_at_edge = false;
  for (const Cell corner : judged.board.diagonals(cell)) {
    others += judged.has_living(corner, stone_of(opponent(color_of(owner)))) ? 1 : 0;
    is_at_edge = is_at_edge || judged.board.at(corner) == Stone::edge;
  }
  return others >= (is_at_edge ? 1 : 2);
}

/// A group that shares a liberty which nobody can fill, and has no two eyes.
bool is_in_seki(const JudgedBoard& filled, const std::vector<Stone>& enclosed, const Region& group, Stone owner) {
  const ChainBoard& board = filled.board;
  const auto shares_liberty = [&](Cell cell) {
    return std::ranges::any_of(board.neighbours(cell),
                               [&](Cell beside) { return board.is_vacant(beside) && enclosed[beside] == Stone::none; });
  };
  if (std::ranges::none_of(group, shares_liberty)) return false;
  int eyes = 0;
  for_each_region(
      board, [&](Cell cell) { return enclosed[cell] == owner && std::ranges::count(group, cell) > 0; },
      [&](const Region& eye) {
        const auto vacant = std::ranges::count_if(eye, [&board](Cell cell) { return board.is_vacant(cell); });
        if (eye.size() == 1 && looks_false(filled, eye[0], owner)) return;
        eyes += vacant > 3 || eye.size() > 6 ? 2 : 1;
      });
  return eyes < 2;
}

}  // namespace

Territory territory_of(const JudgedBoard& filled) {
  Territory territory{enclosed_points(filled)};
  territory.outside_seki = territory.enclosed;
  for (const Stone owner : {Stone::black, Stone::white}) {
    const auto belongs = [&](Cell cell) { return filled.has_living(cell, owner) || territory.enclosed[cell] == owner; };
    for_each_region(filled.board, belongs, [&](const Region& group) {
      ++territory.groups[index_of(color_of(owner))];
      if (!is_in_seki(filled, territory.enclosed, group, owner)) return;
      for (const Cell cell : group) territory.outside_seki[cell] = Stone::none;
    });
  }
  return territory;
}

Territory territory_as_it_stands(const JudgedBoard& judged, const Territory& filled) {
  const ChainBoard& board = judged.board;
  Territory territory{enclosed_points(judged), {}, filled.groups};
  territory.outside_seki = territory.enclosed;
  for (Cell cell = 0; cell < board.cell_count(); ++cell) {
    const Stone owner = territory.enclosed[cell];
    if (owner == Stone::none) continue;
    const bool is_seki_eye = filled.enclosed[cell] == owner && filled.outside_seki[cell] == Stone::none;
    const auto has_no_other_room = [&](Cell beside) {
      bool has_other = !judged.has_living(beside, owner);
      if (has_other) return false;
      board.for_each_stone(beside, [&](Cell stone) {
        for (const Cell room : board.neighbours(stone))
          has_other = has_other || (room != cell && territory.enclosed[room] == owner);
      });
      return !has_other;
    };
    const bool is_false_eye =
        looks_false(judged, cell, owner) && std::ranges::any_of(board.neighbours(cell), has_no_other_room);
    if (is_seki_eye || is_false_eye) territory.outside_seki[cell] = Stone::none;
  }
  return territory;
}

}  // namespace kifu::go
