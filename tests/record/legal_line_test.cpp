#include "record/legal_line.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

#include "document/game_reader.hpp"
#include "formats/format_table.hpp"

namespace kifu::testing {
namespace {

/// Each as its number, colour and play. `keys` gets the position before each.
std::string turns_of(std::string_view format, std::string_view text, std::vector<PositionKey>* keys = nullptr) {
  const RawGame raw{.bytes = text, .format = format_named(all_formats(), format)};
  GameReader reader;
  std::string turns;
  for (const Turn& turn : LegalLine{reader.read(raw).replay}) {
    turns += fmt::format("{}{}{} ", turn.number, name_of(turn.color)[0], turn.play());
    if (keys != nullptr) keys->push_back(turn.key());
  }
  return turns;
}

TEST(LegalLine, HasPassesAndStopsAtAFoulInBothGames) {
  EXPECT_EQ(turns_of("sgf", "(;SZ[9];B[aa];C[x];W[](;B[bb];W[aa];B[cc])(;B[dd]))"), "1baa 2wpass 3bbb ");
  EXPECT_EQ(turns_of("sgf", "(;SZ[9];B[aa];AB[zz];W[bb])"), "1baa ");
  EXPECT_EQ(turns_of("usi", "startpos moves 7g7f pass 2g2f 1a1e 2f2e"), "1b7g7f 2wpass 3b2g2f ");
  EXPECT_EQ(turns_of("sgf", "(;SZ[9];B[aa];W["), "");
}

TEST(PositionKeys, AreEqualForTranspositionsAlone) {
  for (const auto& [format, one, other] :
       {std::tuple{"usi", "startpos moves 7g7f 3c3d 2g2f 8c8d", "startpos moves 2g2f 3c3d 7g7f 8c8d"},
        {"sgf", "(;B[aa];W[bb];B[cc];W[dd])", "(;B[cc];W[bb];B[aa];W[dd])"}}) {
    std::vector<PositionKey> keys;
    turns_of(format, one, &keys);
    turns_of(format, other, &keys);
    EXPECT_EQ(keys.at(3), keys.at(7));
    EXPECT_EQ(std::set(keys.begin(), keys.end()).size(), 6U);
  }
}

TEST(PositionKeys, HaveAFormForAllSymmetries) {
  const go::Size size{9, 7};
  std::set<PositionKey> turned;
  std::set<PositionKey> folded;
  for (int index = 0; index < go::Symmetry::count; ++index) {
    const go::Symmetry symmetry{index};
    go::Board board{symmetry(size)};
    board.set(symmetry({1, 2}, size), go::Stone::black);
    board.set(symmetry({3, 1}, size), go::Stone::white);
    turned.emplace(board, Color::black);
    for (const Color side : both_colors) folded.insert(PositionKey::under_any_symmetry(board, side));
  }
  EXPECT_EQ(turned.size(), 8U);
  EXPECT_EQ(folded.size(), 2U);
}

}  // namespace
}  // namespace kifu::testing
