#include <gtest/gtest.h>

#include <string>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using OneWalk = Sandbox;

TEST_F(OneWalk, EveryToolPlaysThroughAnAllowedKo) {
  const std::string start = "(;SZ[4]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb]";
  write("allowed.sgf", start + "C[kifu-lint: allow ko];B[dd])");
  write("plain.sgf", start + ";B[dd])");
  EXPECT_EQ(run("kifu-lint allowed.sgf").status, 0);
  EXPECT_EQ(run("kifu-tag --format jsonl allowed.sgf | wc -l").out, "3\n");
  EXPECT_EQ(run("kifu-tag --format jsonl plain.sgf | wc -l").out, "1\n");
  EXPECT_EQ(run("kifu-info --format csv allowed.sgf | tail -1 | cut -d, -f20,22").out, "0,.XO./XO.O/.XO./...X\n");
  EXPECT_EQ(run("kifu-convert -q --to sgf allowed.sgf").err, "");
  EXPECT_EQ(run("kifu-info --format csv allowed.sgf | cut -d, -f23").out,
            run("kifu-info --format csv plain.sgf | cut -d, -f23").out);
}

TEST_F(OneWalk, AnAllowedDoublePawnIsPlayedAndLeavesTheHashAlone) {
  const std::string start = "P-51OU\nP+59OU\nP+17FU\nP+00FU\n+\n+0015FU\n";
  write("allowed.csa", start + "'*kifu-lint: allow double-pawn\n-5141OU\n");
  write("plain.csa", start + "-5141OU\n");
  EXPECT_EQ(run("kifu-convert -q --to sfen allowed.csa").out, "5k3/9/9/9/8P/9/8P/9/4K4 b - 3\n");
  EXPECT_EQ(run("kifu-convert -q --to usi allowed.csa").status, 0);
  EXPECT_EQ(run("kifu-info --format csv allowed.csa | cut -d, -f23").out,
            run("kifu-info --format csv plain.csa | cut -d, -f23").out);
}

}  // namespace

}  // namespace kifu::testing
