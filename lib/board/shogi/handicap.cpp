#include "board/shogi/handicap.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "board/shogi/notation.hpp"

namespace kifu::shogi {
namespace {

constexpr std::string_view all_but_the_king = "82221191218131714161132333435363738393";
constexpr auto given = Handicap::Pieces::in_blacks_hand;

constexpr std::array<Handicap, 30> table{{
    {"香落ち", "KY", "11"},
    {"右香落ち", "KY_R", "91"},
    {"両香落ち", "", "1191"},
    {"角落ち", "KA", "22"},
    {"飛車落ち", "HI", "82"},
    {"飛香落ち", "HIKY", "8211"},
    {"二枚落ち", "2", "8222"},
    {"三枚落ち", "3", "822211"},
    {"右三枚落ち", "", "822291"},
    {"四枚落ち", "4", "82221191"},
    {"五枚落ち", "5", "8222119181"},
    {"左五枚落ち", "5_L", "8222119121"},
    {"六枚落ち", "6", "822211912181"},
    {"左七枚落ち", "7_L", "82221191218131"},
    {"右七枚落ち", "7_R", "82221191218171"},
    {"八枚落ち", "8", "8222119121813171"},
    {"十枚落ち", "10", "82221191218131714161"},
    {"トンボ＋桂香", "", "31714161"},
    {"トンボ＋香", "", "218131714161"},
    {"トンボ", "", "1191218131714161"},
    {"裸玉", "", all_but_the_king},
    {"歩三兵", "", all_but_the_king, Handicap::Pieces::three_pawns},
    {"香得", "", "11", given},
    {"角得", "", "22", given},
    {"飛車得", "", "82", given},
    {"飛香得", "", "8211", given},
    {"二枚得", "", "8222", given},
    {"四枚得", "", "82221191", given},
    {"六枚得", "", "822211912181", given},
    {"八枚得", "", "8222119121813171", given},
}};

std::string standard_spelling(std::string_view name) {
  const std::string narrow = narrowed(name);
  Scanner scanner{narrow};
  const std::optional<int> count = scanner.number();
  std::string spelling = (count && *count <= 10 ? kanji_number(*count) : "") + std::string{scanner.rest()};
  if (spelling.ends_with("落")) spelling += "ち";
  if (spelling == "飛落ち") return "飛車落ち";
  if (spelling == "左香落ち") return "香落ち";
  if (spelling == "飛車香落ち") return "飛香落ち";
  if (spelling == "飛車角落ち") return "二枚落ち";
  if (spelling == "右五枚落ち") return "五枚落ち";
  return spelling;
}

}  // namespace

std::span<const Handicap> handicaps() { return table; }

const Position& even_start() {
  static const Position start = [] {
    constexpr std::array back_rank{Kind::lance, Kind::knight, Kind::silver, Kind::gold, Kind::king,
                                   Kind::gold,  Kind::silver, Kind::knight, Kind::lance};
    Position position;
    const auto put_for_both = [&](int file, int rank, Kind kind) {
      position.put(Square::at(file, rank), {Color::black, kind});
      position.put(Square::at(10 - file, 10 - rank), {Color::white, kind});
    };
    int file = 0;
    for (const Kind kind : back_rank) {
      put_for_both(++file, 9, kind);
      put_for_both(file, 7, Kind::pawn);
    }
    put_for_both(8, 8, Kind::bishop);
    put_for_both(2, 8, Kind::rook);
    return position;
  }();
  return start;
}

Position start_of(const Handicap& handicap) {
  Position position = even_start();
  PieceCounts box;
  for (std::size_t at = 0; at < handicap.removed.size(); at += 2) {
    const Square square = Square::at(handicap.removed[at] - '0', handicap.removed[at + 1] - '0');
    const Kind kind = position.at(square).kind();
    if (handicap.pieces == given) {
      position.add_to_hand(Color::black, kind, 1);
    } else if (handicap.pieces == Handicap::Pieces::three_pawns && kind == Kind::pawn && square.file() <= 3) {
      position.add_to_hand(Color::white, kind, 1);
    } else {
      box.add(kind, 1);
    }
    position.put(square, {});
  }
  position.set_box(box);
  position.set_to_move(Color::white);
  return position;
}

const Handicap* handicap_named(std::string_view name) {
  const std::string spelling = standard_spelling(name);
  for (const Handicap& handicap : table) {
    if (handicap.name == spelling || (spelling.starts_with("トンボ") && narrowed(handicap.name) == spelling))
      return &handicap;
  }
  return nullptr;
}

const Handicap* handicap_of(const Position& position) {
  if (position.to_move() != Color::white) return nullptr;
  static const auto keys = [] {
    std::array<std::uint64_t, table.size()> all{};
    std::ranges::transform(table, all.begin(), [](const Handicap& handicap) { return start_of(handicap).key(); });
    return all;
  }();
  for (std::size_t index = 0; index < table.size(); ++index) {
    if (keys[index] == position.key()) return &table[index];
  }
  return nullptr;
}

}  // namespace kifu::shogi
