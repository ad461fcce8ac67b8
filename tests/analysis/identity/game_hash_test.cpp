#include <gtest/gtest.h>

#include "support/read.hpp"

namespace kifu::testing {
namespace {

std::string hash_of(std::string_view text) { return read_one(text).summary.hash; }

// Users store hashes. These values are XXH3-128 of the texts that docs/info.md defines, and must never change.
TEST(GameHash, IsTheSameInEveryRelease) {
  EXPECT_EQ(hash_of("startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e"), "bcae7d21964518157fd8117a852193ce");
  EXPECT_EQ(hash_of("startpos moves 7g7e 3c3d"), "b8d0ddaa866e2003f415bfb998d4a04a");
  EXPECT_EQ(hash_of("(;SZ[9]AB[gc];W[cg];B[];AE[gc])"), "76d2dc28ec850d422ee3cdf6fa71e5e9");
}

TEST(GameHash, IsEqualAcrossFormats) {
  const std::string usi = hash_of("startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e");
  EXPECT_EQ(hash_of("先手：A\n▲７六歩△３四歩▲２二角成△同　銀▲４五角\nまで5手で先手の勝ち\n変化：2手\n△８四歩"), usi);
  EXPECT_EQ(hash_of("PI\n+\n+7776FU,T3\n-3334FU\n+8822UM\n-3122GI\n+0045KA\n%TORYO\n"), usi);
  EXPECT_NE(hash_of("startpos moves 7g7f 3c3d 8h2b 3a2b B*4e"), usi);
}

TEST(GameHash, IgnoresGoSymmetryAndHowSetupIsSpelt) {
  const std::string hash = hash_of("(;SZ[5:7]AB[aa:ab];W[bc];B[])");
  EXPECT_EQ(hash_of("(;SZ[5:7];AB[eb];AB[ea];W[dc];B[tt])"), hash);
  EXPECT_EQ(hash_of("(;SZ[7:5]AB[ga][fa];W[eb];B[])"), hash);
  EXPECT_NE(hash_of("(;SZ[5:7]AB[aa:ab];W[bc])"), hash);
  EXPECT_NE(hash_of("(;SZ[7]AB[aa:ab];W[bc];B[])"), hash);
  EXPECT_NE(hash_of("(;SZ[5:7]AW[aa:ab];B[bc];W[])"), hash);
}

}  // namespace
}  // namespace kifu::testing
