#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/read.hpp"

namespace kifu::testing {
namespace {

std::string game(const std::string& sfen, const std::string& moves = "") {
  return "position sfen " + sfen + " 1 moves " + moves;
}
std::string even(const std::string& moves) { return "position startpos moves " + moves; }

TEST(TurnOrder, FiresOnASecondMoveAndOnTheWrongFirst) {
  EXPECT_EQ(found_in("PI\n+\n+7776FU\n+2726FU\n"), "turn-order@2");
  EXPECT_EQ(found_in("▲７六歩▲２六歩"), "turn-order@2");
  EXPECT_EQ(message_for("PI\n+\n-3334FU\n"), "white moves first, but it is black's turn in the start position");
  EXPECT_EQ(found_in("PI82HI\n-\n-3334FU\n+7776FU\n"), "");
}

TEST(AmbiguousMove, NeedsTwoLegalReadings) {
  EXPECT_EQ(message_for("▲５八金"), "black can move a gold to ５八 from ６九 or ４九, and the text does not say which");
  EXPECT_EQ(found_in("▲５八金右"), "");
  EXPECT_EQ(read_one(diagram_of("4r3k/9/9/9/9/9/9/4G4/4KG3") + "▲４八金").line, Strings{"4i4h"});
}

TEST(IllegalMove, SaysWhatIsWrong) {
  EXPECT_EQ(message_for("1 ７五歩(76)\n"), "black moves a pawn from ７六 to ７五, but ７六 is empty");
  EXPECT_EQ(message_for("1 ３四歩(33)\n"), "black moves a pawn from ３三 to ３四, but ３三 holds white's pawn");
  EXPECT_EQ(message_for("1 ７八金(79)\n"), "black moves a gold from ７九 to ７八, but ７九 holds black's silver");
  EXPECT_EQ(message_for(even("7g7e")), "black's pawn on ７七 cannot move to ７五");
  EXPECT_EQ(message_for(even("2h2d")), "black's rook on ２八 cannot reach ２四: black's pawn on ２七 is in the way");
  EXPECT_EQ(message_for(even("2h8h")), "black moves a rook from ２八 to ８八, which holds black's bishop");
  EXPECT_EQ(message_for("▲５五角"), "black has no bishop that can move to ５五");
  EXPECT_EQ(found_in("P+55UM\n+\n+5544KA\n"), "illegal-move@1");
  EXPECT_EQ(found_in("P+55UM\n+\n+5544UM\n"), "");
}

TEST(IllegalDrop, NeedsAnUnpromotedPieceInHandAndAnEmptySquare) {
  EXPECT_EQ(found_in(game("4k4/9/9/9/9/9/9/9/4K4 b s", "S*5e")), "illegal-drop@1");
  EXPECT_EQ(found_in(game("4k4/9/9/9/4p4/9/9/9/4K4 b S", "S*5e")), "illegal-drop@1");
  EXPECT_EQ(found_in("P+00GI\n+\n+0055NG\n"), "illegal-drop@1");
  EXPECT_EQ(found_in(game("4k4/9/9/9/9/9/9/9/4K4 b S", "S*5e")), "");
}

TEST(IllegalPromotion, NeedsOneSquareInTheZone) {
  EXPECT_EQ(found_in(game("k8/9/9/9/4S4/9/9/9/K8 b -", "5e5d+")), "illegal-promotion@1");
  EXPECT_EQ(found_in(game("k8/9/4G4/9/9/9/9/9/K8 b -", "5c5b+")), "illegal-promotion@1");
  EXPECT_EQ(found_in(game("k8/9/4S4/9/9/9/9/9/K8 b -", "5c4d+")), "");
  EXPECT_EQ(found_in(game("k8/9/9/9/9/4s4/9/9/K8 w -", "5f5g+")), "");
}

TEST(DeadPiece, FiresAtTheStartByMoveAndByDrop) {
  EXPECT_EQ(found_in(game("k8/9/9/9/9/9/9/4n4/K8 b -")), "dead-piece@0");
  EXPECT_EQ(found_in(game("k8/9/4L4/9/9/9/9/9/K8 b -", "5c5a")), "dead-piece@1");
  EXPECT_EQ(found_in(game("k8/9/9/9/9/9/9/9/K8 b N", "N*5b")), "dead-piece@1");
  EXPECT_EQ(found_in(game("k8/9/4L4/9/9/9/4n4/9/K8 b N", "5c5b 9a9b N*4c 9b9a 5b5a+")), "");
}

TEST(DoublePawn, CountsOnlyOwnUnpromotedPawns) {
  EXPECT_EQ(message_for(game("4k4/9/9/9/9/9/4P4/9/4K4 b P", "P*5e")),
            "black drops a pawn on ５五, but already has one on ５七");
  EXPECT_EQ(found_in(game("4k4/9/p8/p8/9/9/P8/P8/4K4 b -")), "double-pawn@0");
  EXPECT_EQ(found_in(game("4k4/9/4p4/9/9/9/4+P4/9/4K4 b P", "P*5e")), "");
}

TEST(KingInCheck, FiresForEitherSideAtAnyNode) {
  EXPECT_EQ(found_in(game("4k4/9/9/9/4R4/9/9/9/K8 b -")), "king-in-check@0");
  EXPECT_EQ(found_in(game("4k4/9/9/9/4R4/9/9/9/K8 w -", "5a4a")), "");
  EXPECT_EQ(message_for(even("7g7f 3c3d 8h3c+ 1c1d")),
            "white plays a pawn to １四 and leaves the king in check from black's horse on ３三");
  EXPECT_EQ(message_for(game("4r3k/9/9/9/9/9/9/4G4/4K4 b -", "5h4h")),
            "black moves a gold from ５八 to ４八 and exposes the king to white's rook on ５一");
  EXPECT_EQ(found_in(game("4r3k/9/9/9/9/9/9/4G4/4K4 b -", "5h5g")), "");
  EXPECT_EQ(found_in(game("4r3k/9/9/9/9/9/9/4K4/9 b -", "5h5i")), "king-in-check@1");
}

TEST(PawnDropMate, SparesACheckAndAPushedPawn) {
  EXPECT_EQ(found_in(game("7nk/9/7G1/9/9/9/9/9/9 b P", "P*1b")), "pawn-drop-mate@1");
  EXPECT_EQ(found_in(game("R6sk/9/7G1/9/9/9/9/9/9 b P", "P*1b")), "pawn-drop-mate@1");
  EXPECT_EQ(found_in(game("7sk/9/7G1/9/9/9/9/9/9 b P", "P*1b")), "");
  EXPECT_EQ(found_in(game("7nk/9/7GP/9/9/9/9/9/9 b -", "1c1b")), "");
}

TEST(PerpetualCheck, NeedsFourOccurrencesAndUnbrokenChecks) {
  const std::string start = "k8/9/9/9/9/9/9/1R7/4K4 b -";
  const std::string cycle = "8h9h 9a8a 9h8h 8a9a ";
  EXPECT_EQ(found_in(game(start, repeated(cycle, 3))), "perpetual-check@12");
  EXPECT_EQ(found_in(game(start, repeated(cycle, 2) + "8h9h 9a8a 9h8h")), "");
  EXPECT_EQ(found_in(game(start, cycle + "5i5h 9a9b 5h5i 9b9a " + cycle)), "");
  EXPECT_EQ(found_in(even(repeated("2h3h 8b7b 3h2h 7b8b ", 5))), "play-after-end@13");
  const ReadGame by_checker = read_one(game("k8/9/9/9/9/9/9/R8/4K4 w -", repeated("9a8a 9h8h 8a9a 8h9h ", 3)));
  EXPECT_EQ(by_checker.found(), Strings{"perpetual-check@12"});
  EXPECT_EQ(by_checker.findings.at(0).position->text(), "k8/9/9/9/9/9/9/1R7/4K4 b -");
  EXPECT_TRUE(by_checker.findings.at(0)
                  .message_in(Language::english)
                  .ends_with("black has given check with every move from move 2"));
}

TEST(PerpetualCheck, DoesNotCountAcrossVariations) {
  const std::string cycle = "▲９八飛△８一玉▲８八飛△９一玉\n";
  const std::string start = diagram_of("k8/9/9/9/9/9/9/1R7/4K4") + cycle;
  EXPECT_EQ(found_in(start + cycle + "変化：5手\n" + cycle + "変化：5手\n" + cycle), "");
  EXPECT_EQ(found_in(start + cycle + "変化：5手\n" + cycle + cycle), "perpetual-check@12");
}

TEST(PieceCount, CountsTheBoxOfADeclaredHandicap) {
  const std::string two_rooks = diagram_of("4k4/1r7/9/9/9/9/9/7R1/4K4");
  EXPECT_EQ(message_for("手合割：飛車落ち\n" + two_rooks),
            "there are 3 rooks where the set has 2: 2 on the board, 0 in hand and 1 in the handicap's box");
  EXPECT_EQ(found_in("手合割：角落ち\n" + two_rooks), "missing-piece@0");
  EXPECT_EQ(found_in("手合割：平手\n" + two_rooks), "");
  EXPECT_EQ(found_in("PI82HI\nP+00HI\n-\n"), "piece-count@0");
  EXPECT_EQ(found_in(game("4k4/9/+P8/9/9/9/9/9/4K4 b 9P9p")), "piece-count@0");
  EXPECT_EQ(found_in(game("4k4/9/9/9/9/9/9/9/4K4 b 9P9p")), "");
  EXPECT_EQ(found_in(game("4k4/9/9/9/9/9/9/9/4K4 b 256P")), "piece-count@0");
}

TEST(KingCount, AllowsAMissingKing) {
  EXPECT_EQ(found_in(game("k3k4/9/9/9/9/9/9/9/4K4 b -")), "king-count@0");
  EXPECT_EQ(found_in(game("4k4/9/9/9/9/9/9/9/9 b K")), "king-count@0");
  EXPECT_EQ(found_in(game("4k4/9/9/9/9/9/9/9/9 b G", "G*5c")), "");
}

TEST(FaultyStart, DrawsEachRuleOnceAndLeavesTheMovesAlone) {
  EXPECT_EQ(found_in(game("PP2k4/PP7/9/9/9/9/9/9/4K4 b 3R", "5i5a")), "dead-piece@0 double-pawn@0 piece-count@0");
}

TEST(ShogiLines, EachGetsItsFirstErrorOnly) {
  const ReadGame read = read_one(
      "1 ７六歩(77)\n2 ３五歩(33)\n3 １一香(19)\n変化：3手\n3 ９一香(99)\n変化：2手\n2 ８四歩(83)\n3 ５五金打\n");
  EXPECT_EQ(read.found(), (Strings{"illegal-move@2", "illegal-drop@3"}));
  EXPECT_EQ(read.findings.at(1).variation, 2);
  EXPECT_EQ(read.summary.final, "lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w -");
}

TEST(ShogiRecordedFoul, NeedsTheRecordToSaySo) {
  const std::string kif = "1 ７六歩(77)\n2 ３四歩(33)\n3 ３三角成(88)\n4 １四歩(13)\n";
  const std::string csa = "N+A\nN-B\nPI\n+\n+7776FU\n-3334FU\n+8833UM\n-1314FU\n";
  for (const std::string& text :
       {kif + "5 反則勝ち\n", kif + "5 反則負け\n", kif + "*反則手にて終局\n", kif + "まで4手で先手の反則勝ち\n",
        csa + "%ILLEGAL_MOVE\n", csa + "%-ILLEGAL_ACTION\n", csa + "'summary:oute_kaihimore:B lose:A win\n"}) {
    EXPECT_EQ(found_in(text), "recorded-foul@4") << text;
    EXPECT_EQ(read_one(text).result, "black foul") << text;
  }
  for (const std::string& text : {kif + "5 投了\n", kif + "5 ５一馬(33)\n6 投了\n", csa + "%+ILLEGAL_ACTION\n"}) {
    EXPECT_EQ(found_in(text), "king-in-check@4") << text;
  }
}

}  // namespace
}  // namespace kifu::testing
