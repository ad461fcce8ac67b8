#include <fmt/format.h>

#include "base/strings.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

class Merge : public Sandbox {
 protected:
  /// The SGF, without line ends between its nodes, that the two give. The first is made the best.
  std::string merged(const std::string& first, const std::string& second, const std::string& options = "--strict") {
    write("a.sgf", "(;SZ[19]PC[here]EV[cup]RO[1]SO[book]AN[me]CP[none]" + first + ")");
    write("b.sgf", "(;SZ[19]" + second + ")");
    outcome_ = run("kifu-convert --merge --to sgf a.sgf b.sgf " + options);
    std::string text = outcome_.out.substr(outcome_.out.find("CP[none]") + 8);
    for (const char* gap : {"\n;", "\n("}) {
      for (std::size_t at = text.find(gap); at != npos; at = text.find(gap, at + 1)) text.erase(at, 1);
    }
    return std::string{trim(text)};
  }

  Outcome outcome_;
};

TEST_F(Merge, KeepsEachCommentWhole) {
  EXPECT_EQ(merged(";B[pd]C[If a:\ndies]", ";B[pd]C[If a:\nlives\nIf b:\ndies]"),
            ";B[pd]C[If a:\ndies\nIf a:\nlives\nIf b:\ndies])");
  EXPECT_EQ(merged(";B[pd]C[one\ntwo]", ";B[pd]C[one\ntwo\n\n three]"), ";B[pd]C[one\ntwo\n\n three])");
  EXPECT_EQ(merged(";B[pd];W[dd]", ";B[pd];C[a page];C[another];W[dd]"), ";B[pd];C[a page];C[another];W[dd])");
}

TEST_F(Merge, KeepsACommentOnItsOwnLine) {
  const std::string twins = ";B[pd](;W[dc];B[qp])(;W[dc]C[dies];B[qp])";
  EXPECT_EQ(merged(twins, twins), twins + ")");
  EXPECT_EQ(merged(";B[pd];W[dc];B[qp]", twins), twins + ")");
  EXPECT_EQ(merged(";B[pd](;W[dc])(;W[qf]C[lives];B[nc])", ";B[pd](;W[dc])(;W[qf]C[dies];B[qh])"),
            ";B[pd](;W[dc])(;W[qf]C[lives];B[nc])(;W[qf]C[dies];B[qh]))");
  EXPECT_EQ(merged(";B[pd](;W[dc])(;W[qf];B[nc])", ";B[pd](;W[dc])(;W[qf];B[qh])"),
            ";B[pd](;W[dc])(;W[qf](;B[nc])(;B[qh])))");
}

TEST_F(Merge, KeepsACommentBesideItsOwnMarks) {
  EXPECT_EQ(merged(";B[pd]C[A is big]LB[aa:A]", ";B[pd]C[A is small]LB[bc:A]"),
            ";B[pd]C[A is big]LB[aa:A];C[A is small]LB[bc:A])");
}

TEST_F(Merge, NotesAnotherVerdictOrView) {
  EXPECT_EQ(merged(";B[pd]TE[2]VW[aa:ss]", ";B[pd]BM[2]VW[aa:jj]"),
            ";B[pd]TE[2]VW[aa:ss]C[BM: 2 (from b.sgf)\nVW: aa:jj (from b.sgf)])");
  const std::string both = "(;SZ[9];B[ee]TE[2];W[cc])(;SZ[9];B[ee]BM[2];W[cc])";
  write("both.sgf", both);
  EXPECT_EQ(run("kifu-convert --merge --force -o both.sgf both.sgf").status, 2);
  EXPECT_EQ(read("both.sgf"), both);
}

TEST_F(Merge, KeepsTheDiagramsOfBoth) {
  EXPECT_EQ(merged(";B[pd];AB[dd];AE[dd];W[gc]", ";B[pd];AW[dd];AE[dd];W[gc]"),
            ";B[pd](;AB[dd];AE[dd];W[gc])(;C[From b.sgf]AW[dd];AE[dd];W[gc]))");
  EXPECT_EQ(merged("AB[dd][pp];W[gc]", ";AB[dd];AB[pp]C[two stones];W[gc]"), "AB[dd][pp];C[two stones];W[gc])");
}

TEST_F(Merge, SaysHowTextThatNamesPointsWasTurned) {
  const std::string noted =
      ";B[pd]C[Takes D4.\nThe text \"Takes D4.\" names points as they lay before its record was rotated by 180 degrees "
      "(from b.sgf)];W[dc]C[Good.])";
  for (const std::string& best : Strings{";B[pd];W[dc]", ";B[pd]C[Takes D4.];W[dc]", noted.substr(0, noted.size() - 1)})
    EXPECT_EQ(merged(best, ";B[dp]C[Takes D4.];W[pq]C[Good.]"), noted);
  EXPECT_TRUE(contains(merged(";B[pd];W[dc]", ";B[dd]C[The upper left.];W[cp]"), "rotated by 90 degrees clockwise"));
  merged(";B[pd];W[dc]", ";B[dp]LZ[info move Q4 visits 10];W[pq]");
  EXPECT_TRUE(contains(outcome_.err, "so it stays apart")) << outcome_.err;
  EXPECT_TRUE(contains(outcome_.out, ";B[dp]LZ[info move Q4 visits 10]")) << outcome_.out;
}

TEST_F(Merge, WritesACopyThatStaysApartInItsOwnTurn) {
  write("g/a.sgf", "(;B[dp]KT[packed];W[pq])(;B[jj])");
  write("g/b.sgf", "(;PB[x]PW[y];B[pd];W[dc])(;B[kk];W[aa])");
  EXPECT_EQ(run("kifu-convert --merge --strict --to sgf -d out g").status, 0);
  EXPECT_EQ(run("kifu-diff g/a.sgf out/a.sgf && kifu-diff g/b.sgf out/b.sgf").status, 0);
}

TEST_F(Merge, CountsAValueThatOnlyAStrippedCommentWouldKeep) {
  merged("PB[ann]AB[aa]AW[cb];B[pd]", "PB[zed]AB[aa]AW[cb];B[pd]", "--strip comments");
  EXPECT_TRUE(contains(outcome_.err, "dropped: 1 header")) << outcome_.err;
  EXPECT_FALSE(contains(outcome_.err, "keeps both")) << outcome_.err;
  EXPECT_TRUE(contains(run("kifu-convert --merge --strict --strip comments --to sgf a.sgf b.sgf").out, "PB[zed]"));
}

TEST_F(Merge, TakesARectangleForItsPoints) {
  EXPECT_EQ(merged(";B[pd]TR[aa][ab]BL[10]", ";B[pd]TR[aa:ab]BL[10.0]"), ";B[pd]TR[aa][ab]BL[10])");
}

TEST_F(Merge, KeepsACommentOnItsOwnEnding) {
  const std::string start = "手合割：平手\n手数----指手--\n1 ７六歩(77)\n2 ３四歩(33)\n*Shared.\n";
  write("a.kifu", start + "3 投了\n*Resigned.\n");
  write("b.kifu", start + "3 切れ負け\n*The flag\n*fell.\n");
  const std::string text = run("kifu-convert --strict --merge -o m.kifu a.kifu b.kifu && cat m.kifu").out;
  EXPECT_TRUE(contains(text, "投了\n*From a.kifu\n*Resigned.\n") && contains(text, "*fell.\nまで")) << text;
  EXPECT_EQ(run("kifu-convert --merge --to kifu a.kifu b.kifu m.kifu").out, text);
}

class Sameness : public Sandbox {};

TEST_F(Sameness, IsSeenInLinesThatStartAlike) {
  write("a.sgf", "(;;B[pd](;W[dc])(;W[cc]C[lives];B[aa])(;W[cc]C[dies];B[bb]))");
  write("b.sgf", "(;;B[pd](;W[dc])(;W[cc]C[dies];B[bb]))");
  const std::string difference = run("kifu-diff a.sgf b.sgf").out;
  EXPECT_TRUE(contains(difference, "lives") && !contains(difference, "dies")) << difference;
}

TEST_F(Sameness, CoversASecondEndingAndEachOddNumber) {
  const std::string start = "手合割：平手\n手数----指手--\n1 ７六歩(77)\n";
  write("a.kifu", start + "2 投了\n後手時間切れ\n");
  EXPECT_EQ(run("kifu-convert --force -o a.kifu a.kifu").status, 2);
  write("b.kifu", start + "5 ３四歩(33)\n");
  write("c.kifu", start + "9 ３四歩(33)\n");
  EXPECT_EQ(run("kifu-diff b.kifu c.kifu").status, 1);
}

TEST_F(Sameness, CoversWordsAddedToALineOfTheTagger) {
  write("a.sgf", "(;;B[pd]C[kifu-tag: 4-4 point, too slow])");
  EXPECT_TRUE(contains(run("kifu-tag --format sgf --force -o a.sgf a.sgf && cat a.sgf").out, "too slow\nkifu-tag: "));
}

class Orient : public Sandbox {};

TEST_F(Orient, LeavesAGameWhoseTextNamesPoints) {
  for (const char* text : {"C[Black takes D4.]", "C[better at q16]", "C[黒は４の十六]", "N[左下隅]",
                           "C[The lower left is big.]", "C[then B[qd\\]]", "C[at (4,16)]", "LZ[move D4 winrate 5000]",
                           "KT[H4sI]", "BEST[qd dp]", "C[the group at the top was not dead]", "C[Black 16-4]",
                           "C[十六の四]", "C[oben links]", "C[in der linken Ecke]", "C[the NE corner]", "LB[aa:see D4]",
                           "C[play on the right and tenuki]", "C[VW: am:gs (from b.sgf)]"}) {
    write("a.sgf", fmt::format("(;SZ[19];B[dp]{};W[dd])", text));
    const Outcome outcome = run("kifu-convert --orient --to sgf a.sgf");
    EXPECT_TRUE(contains(outcome.out, "B[dp]") && contains(outcome.err, "1 not turned")) << text << outcome.err;
  }
  for (const char* text : {"C[The right move for a 3d, at the 3-3 point.]", "C[B+3.5 after 20 moves]LB[dp:A1]",
                           "C[三々]", "C[Played 2001-12-14, at last.]"}) {
    write("a.sgf", fmt::format("(;SZ[19]EV[Group A1]BC[cn];B[dp]{};W[dd])", text));
    EXPECT_TRUE(contains(run("kifu-convert --orient --force -o a.sgf a.sgf && cat a.sgf").out, "B[pd]")) << text;
  }
}

TEST_F(Orient, MakesTheSameTextADifference) {
  write("a.sgf", "(;SZ[19];B[dp]C[Takes D4.];W[dc])");
  write("b.sgf", "(;SZ[19];B[pd]C[Takes D4.];W[pq])");
  EXPECT_EQ(run("kifu-diff a.sgf b.sgf").status, 1);
  EXPECT_FALSE(contains(run("kifu-convert --unique --to sgf a.sgf b.sgf").err, "repeated"));
  EXPECT_TRUE(contains(run("kifu-convert --orient --strip comments --to sgf a.sgf").out, "B[pd]"));
}

class Remarks : public Sandbox {};

TEST_F(Remarks, OfUsiAndUgfAreKeptOrCounted) {
  write("a.usi", "# first\nposition startpos moves 7g7f\n\n# second\nposition startpos moves 2g2f\n");
  const std::string csa = run("kifu-convert --strict --to csa a.usi").out;
  EXPECT_LT(csa.find("' first"), csa.find("/\n")) << csa;
  EXPECT_TRUE(contains(csa.substr(csa.find("/\n")), "' second")) << csa;
  EXPECT_EQ(run("kifu-convert --strict --to usi a.usi").status, 1);
  write("b.ugf",
        "# one\n[Header]\n# two\nSize=9\n[Data]\nEE,B1,1,0\n# three\n[Figure]\nfour\n.Text,1\nfive\n.EndText\n");
  const std::string sgf = run("kifu-convert --strict --to sgf b.ugf").out;
  EXPECT_TRUE(contains(sgf, "OUTSIDE[# one][# two][# three][four]") && contains(sgf, "C[five]")) << sgf;
}

}  // namespace
}  // namespace kifu::testing
