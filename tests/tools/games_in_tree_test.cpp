#include "base/strings.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

class TreeOfGames : public Sandbox {
 protected:
  TreeOfGames() {
    write("a.sgf",
          "(;SZ[19]EV[Cup];B[pd];W[dp](;B[pp]PB[ann]PW[bob]KM[6.5]RE[B+R];W[dd])"
          "(;B[dd]PB[cy]PW[ann]KM[0.5]RE[W+2.5]DT[2001];W[pp];B[jj]))");
  }
};

TEST_F(TreeOfGames, GivesARowForEachGameThatAFilterChooses) {
  const std::string info = "kifu-info --format csv --columns black,komi,margin,event,moves a.sgf ";
  EXPECT_EQ(run(info).out, "black,komi,margin,event,moves\nann,6.5,,Cup,4\n");
  EXPECT_EQ(run(info + "--player cy").out, "black,komi,margin,event,moves\ncy,0.5,2.5,Cup,5\n");
  EXPECT_EQ(run("kifu-info --format jsonl --player ann --group-by event a.sgf").column("wins"), Strings{"2"});
}

TEST_F(TreeOfGames, ListsTheMovesOfTheChosenGame) {
  EXPECT_EQ(run("kifu-info --format csv --moves --columns move,winner --player cy a.sgf").out,
            "move,winner\n1,white\n3,white\n5,white\n");
}

TEST_F(TreeOfGames, ListsTheMovesOfEveryGameWithoutAFilter) {
  EXPECT_EQ(run("kifu-info --format jsonl --moves --columns move a.sgf").column("move"),
            (Strings{"1", "2", "3", "4", "1", "2", "3", "4", "5"}));
}

TEST_F(TreeOfGames, GetsNoSecondRankFromAnAlias) {
  write("b.sgf", "(;PB[bob 2d]PW[bob])");
  write("names.csv", "bob,Bob Ito 3d\n");
  run("kifu-edit --aliases names.csv --write b.sgf");
  EXPECT_EQ(read("b.sgf"), "(;PB[Bob Ito 2d]PW[Bob Ito 3d])");
}

TEST_F(TreeOfGames, IsChosenWholeByOtherTools) {
  EXPECT_TRUE(contains(run("kifu-convert --to sgf --where 'year = 2001' a.sgf").out, "PB[cy]"));
  EXPECT_EQ(run("kifu-convert --to sgf --where 'year = 2002' a.sgf").out, "");
  EXPECT_EQ(run("kifu-edit --player cy --set komi=7.5 --write a.sgf").status, 1);
}

TEST_F(TreeOfGames, SplitsIntoItsGames) {
  run("kifu-convert --split-variations --strict --to sgf --name '{black}-{winner}-{moves}' -d out a.sgf");
  EXPECT_EQ(run("ls out").out, "ann-black-4.sgf\ncy-white-5.sgf\n");
  // A line that belongs to no game would be lost, so the tree stays whole.
  write("b.sgf", "(;;B[pd](;W[dp]PB[ann])(;W[dd]PB[cy])(;W[jj]C[an idea]))");
  EXPECT_TRUE(contains(run("kifu-convert --split-variations --to sgf b.sgf").out, "an idea"));
}

TEST_F(TreeOfGames, GetsAliasesInEveryGame) {
  write("names.csv", "ann,杏\ncy,Cyril\n");
  EXPECT_EQ(run("kifu-edit --aliases names.csv --write a.sgf").status, 0);
  const std::string text = read("a.sgf");
  EXPECT_TRUE(contains(text, "PB[杏]PW[bob]") && contains(text, "PB[Cyril]PW[杏]") && contains(text, "CA[UTF-8]"))
      << text;
}

}  // namespace
}  // namespace kifu::testing
