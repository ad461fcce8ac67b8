#include "analysis/count/territory.hpp"

namespace kifu::go {
namespace {

Territory enclosed_on(const PointGrid& grid, const JudgedBoard& judged) {
  const PointsBySide living{judged.living(Color::black), judged.living(Color::white)};
  const PointsBySide enclosed = grid.enclosed_by(living);
  return {living, enclosed, enclosed};
}

/// Whether the room is a single point, with so many of the other side's stones at its corners that it is no eye.
bool looks_false(const JudgedBoard& judged, const PointSet& room, Color owner) {
  const auto is_hostile = [&](Cell corner) { return judged.has_living(corner, stone_of(opponent(owner))); };
  const auto is_false = [&](Point point) { return judged.board.is_false_eye(judged.board.cell_of(point), is_hostile); };
  return room.size() == 1 && room.where(is_false) == room;
}

}  // namespace

Territory territory_of(const JudgedBoard& filled) {
  const PointGrid grid{filled.board.size()};
  Territory territory = enclosed_on(grid, filled);
  const PointSet vacant = filled.board.points_where([&](Cell cell) { return filled.board.is_vacant(cell); });
  const PointSet beside_neutral = grid.beside(vacant - territory.enclosed[0] - territory.enclosed[1]);
  for (const Color owner : both_colors) {
    const std::size_t side = index_of(owner);
    grid.for_each_part(territory.living[side] | territory.enclosed[side], [&](const PointSet& group) {
      ++territory.groups[side];
      // A group is in seki if it shares a liberty which nobody can fill, and has no two eyes.
      if ((group & beside_neutral).empty()) return;
      int eyes = 0;
      grid.for_each_part(group & territory.enclosed[side], [&](const PointSet& eye) {
        if (!looks_false(filled, eye, owner)) eyes += (eye & vacant).size() > 3 || eye.size() > 6 ? 2 : 1;
      });
      if (eyes >= 2) return;
      --territory.groups[side];
      territory.seki_eyes[side] |= group & territory.enclosed[side];
    });
    territory.outside_seki[side] = territory.enclosed[side] - territory.seki_eyes[side];
  }
  return territory;
}

Territory territory_as_it_stands(const JudgedBoard& judged, const Territory& filled) {
  const PointGrid grid{judged.board.size()};
  Territory territory = enclosed_on(grid, judged);
  territory.groups = filled.groups;
  for (const Color owner : both_colors) {
    const std::size_t side = index_of(owner);
    territory.seki_eyes[side] = filled.seki_eyes[side] & territory.enclosed[side];
    PointSet worthless = territory.seki_eyes[side];
    const PointSet stones =
        judged.board.points_where([&](Cell cell) { return judged.board.at(cell) == stone_of(owner); });
    grid.for_each_part(stones, [&](const PointSet& chain) {
      const PointSet room = grid.beside(chain) & territory.enclosed[side];
      if (looks_false(judged, room, owner)) worthless |= room & grid.beside(chain & territory.living[side]);
    });
    territory.outside_seki[side] = territory.enclosed[side] - worthless;
  }
  return territory;
}

}  // namespace kifu::go
