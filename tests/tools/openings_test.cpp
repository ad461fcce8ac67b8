#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

class Openings : public Sandbox {
 protected:
  /// The opening, each side's opening and each side's castle, as a line of CSV.
  std::string names_in(const std::string& record, const std::string& options = "") const {
    write("game.txt", record);
    const std::string rows = run("kifu-info --format csv game.txt " + options +
                                 " --columns opening,black_opening,white_opening,black_castle,white_castle")
                                 .out;
    const std::size_t start = rows.find('\n') + 1;
    return rows.substr(start, rows.find_first_of("\r\n", start) - start);
  }
  std::string names_after(const std::string& moves, const std::string& options = "") const {
    return names_in("position startpos moves " + moves + '\n', options);
  }
};

constexpr const char* fourth_file_against_boat =
    "7g7f 3c3d 6g6f 8c8d 2h6h 7a6b 5i4h 5a4b 4h3h 4b3b 3h2h 6a5b 3i3h 5c5d 6i5h 8d8e";

TEST_F(Openings, AreNamedFromTheMoves) {
  EXPECT_EQ(names_after(fourth_file_against_boat), "四間飛車,四間飛車,居飛車,美濃囲い,舟囲い");
  EXPECT_EQ(names_after("7g7f 3c3d 7f7e 5c5d 2h7h 8b5b 7h7f"), "相振り飛車,石田流,ゴキゲン中飛車,,");
  EXPECT_EQ(names_after("2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d"), "相掛かり,相掛かり,相掛かり,,");
  EXPECT_EQ(names_after("7g7f 3c3d 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d 8e8f 8g8f 8b8f 2d3d"),
            "横歩取り,横歩取り,横歩取り,,");
  EXPECT_EQ(names_after("7g7f 3c3d 2g2f 2b8h+ 7i8h 3a2b 2f2e 2b3c 3i3h 8c8d 3h2g 7a7b 2g2f"),
            "角換わり,角換わり棒銀,一手損角換わり,,");
  EXPECT_EQ(names_after("7g7f 8c8d 7i6h 3c3d 6h7g 3a4b 2g2f 4b3c"), "矢倉,矢倉,矢倉,,");
  EXPECT_EQ(names_after("7g7f 3c3d"), ",,,,");
}

TEST_F(Openings, NeedTheirDefiningMoves) {
  // Black never moves the rook's pawn.
  EXPECT_EQ(names_after("7i6h 8c8d 8h7i 8d8e 6i7h 8e8f 8g8f 8b8f"), "居飛車,嬉野流,居飛車,,");
  // The rook's pawn is traded by the bishop, before the bishops are.
  EXPECT_EQ(
      names_after("7i6h 3c3d 5g5f 4c4d 8h7i 2b3c 2g2f 9c9d 2f2e 9d9e 6h5g 1c1d 5g6f 1d1e 2e2d 2c2d 7i2d 3c2d 2h2d"),
      "居飛車,嬉野流,,,");
  // A silver on the way to an Opposing Rook makes no Yagura.
  EXPECT_EQ(names_after("2g2f 3c3d 2f2e 2b4d 3i4h 3a2b 4g4f 2b3c 3g3f 8b2b"), "向かい飛車,居飛車,向かい飛車,,");
  // The side pawn is taken after the bishops were traded.
  EXPECT_EQ(names_after("7g7f 3c3d 2g2f 4a3b 2f2e 8c8d 8h7g 2b7g+ 8i7g 3a2b 2e2d 2c2d 2h2d P*2c 2d3d"),
            "角換わり,角換わり,角換わり,,");
}

TEST_F(Openings, NameTheSystemsOfAmateurs) {
  EXPECT_EQ(names_after("7g7f 3c3d 8h2b+ 3a2b B*4e"), "角換わり,筋違い角,角換わり,,");
  EXPECT_EQ(names_after("7g7f 3c3d 9g9f 2b8h+ 7i8h 3a2b B*4e"), "角換わり,筋違い角,一手損角換わり,,");
  EXPECT_EQ(names_after("7g7f 3c3d 2h6h 8c8d 8h2b+ 3a2b"), "四間飛車,角交換振り飛車,居飛車,,");
  EXPECT_EQ(names_after("7g7f 8c8d 4g4f 3c3d 3i3h 4c4d 3h4g 3a3b 4g5f 3b4c 2h4h"), "雁木,右四間飛車,雁木,,");
  EXPECT_EQ(names_after("2g2f 3c3d 2f2e 2b3c 3i3h 4a3b 3h2g 7a6b 2g2f"), ",棒銀,,,");
}

TEST_F(Openings, TellAFeintFromACentralAttackInAYaguraGame) {
  const std::string start = "7g7f 8c8d 7i6h 3c3d 6h7g 7a6b 2g2f 3a4b ";
  EXPECT_EQ(names_after(start + "6i7h 5c5d 5i6i 6b5c 3i4h 8b5b 1g1f 5a4a"), "矢倉,矢倉,居飛車,,");
  EXPECT_EQ(names_after(start + "6i7h 6c6d 5i6i 6b6c 3i4h 4c4d 4i5h 4b4c 2f2e 8b4b 1g1f 5a6b"),
            "陽動振り飛車,居飛車,四間飛車,カブト囲い,");
  EXPECT_EQ(names_after(start + "5i6h 6c6d 6h7h 6b6c 3i4h 4c4d 1g1f 4b4c 2f2e 8b4b 1f1e 5a6b"),
            "四間飛車,居飛車,四間飛車,,");
}

TEST_F(Openings, HaveEnglishNamesThatAConditionMayUse) {
  EXPECT_EQ(names_after(fourth_file_against_boat, "--lang en"),
            "Fourth File Rook,Fourth File Rook,Static Rook,Mino,Boat");
  for (const std::string name : {"Mino", "美濃囲い"}) {
    EXPECT_NE(names_after(fourth_file_against_boat, "--where black_castle=" + name), "");
    EXPECT_EQ(names_after(fourth_file_against_boat, "--where black_castle!=" + name), "");
  }
}

TEST_F(Openings, CountNoCastleThatIsBuiltAfterTheFightingBegins) {
  EXPECT_EQ(names_after("7g7f 3c3d 8h2b+ 9c9d 2b1a 9d9e 5i5h 8c8d 6i7h"), ",,,居玉,居玉");
}

TEST_F(Openings, AreNotNamedInAProblem) {
  EXPECT_EQ(names_in("position sfen 4k4/9/4P4/9/9/9/9/7R1/4K4 b G 1 moves 2h5h\n"), ",,,,");
}

TEST_F(Openings, NameAGoFrameworkInAnySymmetry) {
  EXPECT_EQ(names_in("(;GM[1];B[pd];W[dp];B[pq];W[dd];B[qk])"), ",low Chinese,nirensei,,");
  EXPECT_EQ(names_in("(;GM[1];B[dp];W[pd];B[qp];W[dd];B[kq])"), ",low Chinese,nirensei,,");
  EXPECT_EQ(names_in("(;GM[1];B[pd];W[dc];B[pp];W[dq];B[pj])", "--lang ja"), ",三連星,,,");
  EXPECT_EQ(names_in("(;GM[1]HA[2]AB[pd][dp];W[dd];B[cf];W[pp])"), ",,,,");
}

}  // namespace
}  // namespace kifu::testing
