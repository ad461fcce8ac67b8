#include <gtest/gtest.h>

#include <vector>

#include "board/go/point_grid.hpp"

namespace kifu::go {
namespace {

PointSet column(const PointGrid& grid, int x) {
  return grid.all().where([x](Point point) { return point.x == x; });
}

TEST(PointGrid, StaysOnTheBoardAtEachCorner) {
  for (const Size size : {Size{2, 2}, {9, 4}, {largest_side, largest_side}}) {
    const PointGrid grid{size};
    for (const Point corner : {Point{}, Point::at(size.width - 1, size.height - 1).value()}) {
      EXPECT_EQ(grid.beside(PointSet{corner}).size(), 2);
      EXPECT_EQ(grid.around(PointSet{corner}).size(), 4);
      EXPECT_EQ(grid.spread(PointSet{corner}, ~PointSet{}).size(), size.width * size.height);
    }
    EXPECT_EQ(grid.edge().size(), 2 * (size.width + size.height) - 4);
  }
}

TEST(PointGrid, FindsThePartsInOrderAndWhoEnclosesThem) {
  const PointGrid grid{{9, 4}};
  const PointsBySide walls{column(grid, 1), column(grid, 5)};
  std::vector<int> sizes;
  grid.for_each_part(grid.all() - walls[0] - walls[1], [&](const PointSet& part) { sizes.push_back(part.size()); });
  EXPECT_EQ(sizes, (std::vector{4, 12, 12}));
  const PointsBySide enclosed = grid.enclosed_by(walls);
  EXPECT_TRUE(enclosed[0] == column(grid, 0));
  EXPECT_TRUE(enclosed[1] == (column(grid, 6) | column(grid, 7) | column(grid, 8)));
}

}  // namespace
}  // namespace kifu::go
