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
        if (!row.starts_with(names_of(kind).kanji)) continue;
        (kind == Kind::king ? kings_ : pieces_).push_back({Square::at(file, rank), kind});
        drawn_[place_of(Square::at(file, rank))] = kind;
      }
    }
  }
}

bool Formation::stands_in(const Position& position, Color side) const {
  const auto stands = [&](const Placed& piece) {
    return position.at(seen_by(side, piece.square)) == Piece{side, piece.kind};
  };
  return std::ranges::all_of(pieces_, stands) && (kings_.empty() || std::ranges::any_of(kings_, stands));
}

}  // namespace kifu::shogi
