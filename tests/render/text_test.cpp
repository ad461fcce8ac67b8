#include <gtest/gtest.h>

#include "document/source_line.hpp"
#include "render/labels.hpp"
#include "support/files.hpp"
#include "support/read.hpp"

namespace kifu::testing {
namespace {

TEST(TextFinding, ShowsTheLineAndAShogiBoard) {
  EXPECT_EQ(read_one(diagram_of("4k4/9/9/9/9/9/4P4/9/4K4") + "先手の持駒：歩二\n▲５八玉 △５二玉 ▲５五歩\n").report,
            R"(input:14:11: error[double-pawn]: black drops a pawn on ５五, but already has one on ５七
  14 | ▲５八玉 △５二玉 ▲５五歩
     |                 ^^^^^^^
     = move 3, played in this position:
       white (v) holds nothing
         ９  ８  ７  ６  ５  ４  ３  ２  １
         ・  ・  ・  ・  ・  ・  ・  ・  ・  一
         ・  ・  ・  ・ v玉  ・  ・  ・  ・  二
         ・  ・  ・  ・  ・  ・  ・  ・  ・  三
         ・  ・  ・  ・  ・  ・  ・  ・  ・  四
         ・  ・  ・  ・[ ・] ・  ・  ・  ・  五
         ・  ・  ・  ・  ・  ・  ・  ・  ・  六
         ・  ・  ・  ・[ 歩] ・  ・  ・  ・  七
         ・  ・  ・  ・  玉  ・  ・  ・  ・  八
         ・  ・  ・  ・  ・  ・  ・  ・  ・  九
       black holds 歩二
     = what to do: )" +
                label::advice_on(rules::double_pawn).english + "\n\n");
}

TEST(TextFinding, ShowsACornerOfAGoBoard) {
  EXPECT_EQ(read_one("(;C[表]\r\nAB[ra]AW[qa][rb][sb](;W[aa])(;C[表]B[sa]))").report,
            R"(input:2:35: error[suicide]: black plays T19 and fills the last liberty of its own chain of 2 stones
   2 | AB[ra]AW[qa][rb][sb](;W[aa])(;C[表]B[sa]))
     |                                    ^^^^^
     = move 1 of variation 1, played in this position:
            L M N O P Q R S T
           -------------------+
       19   . . . . . . O[X|.]|
       18   . . . . . . . O O |
       17   . . . . . . . . . |
       16   . . . . . . . . . |
       15   . . . . . . . . . |
       14   . . . . . . . . . |
       13   . . . . . . . . . |
       12   . . . . . . . . . |
       11   . . . . . . . . . |
     = what to do: )" +
                label::advice_on(rules::suicide).english + "\n\n");
}

TEST(SourceLine, IsAWindowOnALongLine) {
  const SourceLine line = source_line(repeated("あ", 1000) + "XY" + repeated("b", 1000), {3000, 3002});
  EXPECT_EQ(line.text, "..." + repeated("あ", 22) + "XY" + repeated("b", 39) + "...");
  EXPECT_EQ(line.columns_before, 47U);
  EXPECT_EQ(line.columns_marked, 2U);
}

TEST(SourceLine, DisarmsControlCharacters) {
  const SourceLine line = source_line("\x1B[2J\t\u202EX", {8, 9});  // NOLINT(misc-misleading-bidirectional)
  EXPECT_EQ(line.text, "\\x1b[2J \\u202eX");
  EXPECT_EQ(line.columns_before, 14U);
}

}  // namespace
}  // namespace kifu::testing
