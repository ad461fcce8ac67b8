#include "analysis/columns/column.hpp"

#include <array>

namespace kifu {

std::span<const Column* const> all_columns() {
  static constexpr std::array table{
#define KIFU_COLUMN(name) &columns::name,
#include "analysis/columns/column_list.inc"
#undef KIFU_COLUMN
  };
  return table;
}

}  // namespace kifu
