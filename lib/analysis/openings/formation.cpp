#include "analysis/openings/formation.hpp"

#include <algorithm>

#include "board/shogi/notation.hpp"

namespace kifu::shogi {

Formation::Formation(Words name, std::vector<std::string_view> rows) : name_{name}, rows_{std::move(rows)} {
  constexpr std::size_t width = std::string_view{"歩"}.size();
  int rank = 9 - static_cast<int>(rows_.size());
  for (std::string_view row : rows_) {
    ++rank;
    for (int file = 9; file >= 1; --file, row.remove_prefix(width)) {
      for (const Kind kind : base_kinds) {
        if (row.starts_with(names_of(kind).kanji))
          (kind == Kind::king ? kings_ : pieces_).push_back({Square::at(file, rank), kind});
      }
    }
  }
}

bool Formation::is_completed(const Position& position, Color side, Square arrival) const {
  const auto stands = [&](const Placed& piece) {
    return position.at(seen_by(side, piece.square)) == Piece{side, piece.kind};
  };
  const auto is_arrival = [&](const Placed& piece) { return piece.square == seen_by(side, arrival) && stands(piece); };
  return std::ranges::all_of(pieces_, stands) && (kings_.empty() || std::ranges::any_of(kings_, stands)) &&
         (std::ranges::any_of(pieces_, is_arrival) || std::ranges::any_of(kings_, is_arrival));
}

}  // namespace kifu::shogi
