#include "base/strings.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

class Unread : public Sandbox {};

TEST_F(Unread, ProseAfterARecordIsNotPublished) {
  write("a.sgf", "(;GM[1]SZ[9]PB[ann];B[ee];W[cc]\n\nMy code is kiwi.\nBye, kiwi\n");
  write("b.kifu", "先手：ann\n手数----指手--\n 1 ７六歩(77)\n 2 投了\nまで1手で先手の勝ち\n\nRegards, kiwi\n");
  write("c.kifu", "先手：ann\n手数----指手--\n 1 ７六ぽ(77)\n");
  EXPECT_EQ(run("kifu-report -d site a.sgf b.kifu c.kifu").status, 1);
  EXPECT_EQ(run("grep -rl kiwi site").out, "");
  EXPECT_NE(run("grep -rl ぽ site").out, "");
}

TEST_F(Unread, MovesThatAFilterWouldNeedAreNamedByEveryTool) {
  write("a.csa", "V2.2\nPI\n+\n+7776FU\n-3334FU\n+5554FU\n-8384FU\n+2868HI\n");
  for (const std::string tool : {"info", "report -d site", "solve --missed", "find --pieces K3h", "convert --to kifu",
                                 "diff --copies", "edit --set black=a"}) {
    const std::string said = run("kifu-" + tool + " --where 'black_opening = 四間飛車' a.csa").err;
    EXPECT_TRUE(contains(said, "a.csa:6:1: warning")) << tool << said;
  }
}

class JsonRecord : public Sandbox {};

TEST_F(JsonRecord, GetsNewTextInUtf8Alone) {
  write("a.jkf", R"({"header":{},"moves":[{}]})");
  EXPECT_EQ(run("kifu-edit --encoding CP932 --set place=京都 --write a.jkf").status, 1);
  run("kifu-edit --set place=京都 --write a.jkf");
  EXPECT_TRUE(contains(read("a.jkf"), "京都"));
}

}  // namespace
}  // namespace kifu::testing
