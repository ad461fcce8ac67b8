#include <gtest/gtest.h>

#include "board/shogi/handicap.hpp"
#include "board/shogi/sfen.hpp"
#include "support/files.hpp"
#include "support/read.hpp"

namespace kifu::testing {
namespace {

constexpr const char* kif_opening = "1 ７六歩(77)\n2 ３四歩(33)\n";

TEST(Kif, KeepsHeadersCommentsBookmarksAndTimes) {
  const ReadGame game = read_one(
      "*最初\n先手：甲　\n先手段級：初段\n先手の戦法：居飛車\n対局日：2024/3/9\n手数----指手--\n"
      "   1 ７六歩(77)   ( 1:16/00:01:16)+\n*先手：これは注釈 \n&印\n#内部\n2   ３四歩(33)   (0:7/0:0:7)\n3 投了 "
      "(00:04 / 00:01:20)\n");
  EXPECT_EQ(game.black + game.black_rank + game.date, "甲初段2024-03-09");
  EXPECT_EQ(game.properties,
            (Strings{"0:comment=最初", "0:先手=甲", "0:先手段級=初段", "0:先手の戦法=居飛車", "0:対局日=2024/3/9",
                     "1:comment=先手：これは注釈 ", "1:bookmark=印", "1:remark=内部"}));
  EXPECT_EQ(game.times, (std::vector{76'000, 7'000, 4'000}));
  EXPECT_EQ(game.result, "white resignation");
}

TEST(Kif, TellsAPromotedPieceFromAPromotion) {
  EXPECT_EQ(read_one(diagram_of("k8/9/5+SS2/9/9/9/9/9/9") + "1 ２二銀成(33)\n2 ９二玉(91)\n3 ４二成銀(43)\n").line,
            (Strings{"3c2b+", "9a9b", "4c4b"}));
}

TEST(Kif, VariationsBranchFromTheLineReadLast) {
  const ReadGame game =
      read_one(std::string{kif_opening} +
               "3 ２二角成(88)\n4 投了\n変化：4手\n4 同　銀(31)\n変化：2手\n*待機\n2 ８四歩(83)\n3 ２六歩(27)\n"
               "変化：3手\n3 ６八銀(79)\n変化： 2手\n2 ５四歩(53)\n");
  EXPECT_EQ(game.tree,
            (Strings{"0:7g7f", "1:3c3d", "2:8h2b+", "3:", "3:3a2b", "1:8c8d", "6:2g2f", "6:7i6h", "1:5c5d"}));
  EXPECT_EQ(game.properties, Strings{"6:comment=待機"});
  EXPECT_EQ(game.summary.moves, 3);
  EXPECT_EQ(found_in(std::string{kif_opening} + "変化：5手\n5 ２六歩(27)\n"), "syntax");
}

TEST(Kif, KnowsEveryHandicap) {
  for (const shogi::Handicap& handicap : shogi::handicaps()) {
    const ReadGame game = read_one("手合割：" + std::string{handicap.name} + "　\n1 ４二玉(51)\n");
    EXPECT_EQ(game.report, "");
    EXPECT_EQ(game.summary.handicap, handicap.name);
  }
  const auto back_rank = [](const std::string& headers) { return read_one(headers).summary.start.substr(0, 10); };
  EXPECT_EQ(back_rank("手合割：三枚落ち\n"), "lnsgkgsn1/");
  EXPECT_EQ(back_rank("手合割：3枚落\n場所：https://lishogi.org/x\n"), "1nsgkgsnl/");
  EXPECT_EQ(back_rank("手合割：五枚落ち\n"), "2sgkgsn1/9");
  EXPECT_EQ(back_rank("手合割：左七枚落ち\n"), "2sgkg3/9/p");
  EXPECT_EQ(found_in("手合割：その他\n1 ３四歩(33)\n"), "syntax");
  EXPECT_EQ(back_rank("手合割：三枚落ち\n手合割：\n手合割：3枚落\n"), "lnsgkgsn1/");
  EXPECT_EQ(found_in("手合割：香落ち\n手合割：角落ち\n1 ３四歩(33)\n"), "syntax");
}

TEST(Kif, ReadsDiagramsHandsAndTurn) {
  const std::string diagram = diagram_of("4k4/9/4+P4/9/9/9/9/9/9");
  EXPECT_EQ(
      read_one("手合割：詰将棋\n後手の持駒：飛二 歩十七\n" + diagram + "先手の持駒：金銀三\n後手番\n").summary.start,
      "4k4/9/4+P4/9/9/9/9/9/9 w G3S2r17p");
  EXPECT_EQ(read_one("後手の持駒：残り全部\n" + diagram + "先手の持駒：金\n").summary.start,
            "4k4/9/4+P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p");
  EXPECT_EQ(read_one("玉方の持駒：飛\n" + diagram + "持駒：金\n").summary.start, "4k4/9/4+P4/9/9/9/9/9/9 b Gr");
  EXPECT_EQ(found_in("後千の持駒：飛\n" + diagram), "syntax");
  EXPECT_EQ(read_one(diagram).format, "bod");
  EXPECT_EQ(read_one(diagram, {.name = "a.kif"}).format, "kif");
  EXPECT_EQ(read_one(diagram_of("4k4/4+P4/9/9/9/9/9/9/9") +
                     "手数＝41  ▲５二と  まで\n後手番\n42 同　玉(51)\n変化：42手\n42 同　玉(51)\n")
                .tree,
            (Strings{"0:5a5b", "0:5a5b"}));
  expect_tolerated("上手：甲\n" + diagram + "1 ６一玉(51)\n", "上手：甲\n" + diagram + "上手番\n1 ６一玉(51)\n");
  expect_tolerated(replaced(diagram, "|五", "|"), diagram);
}

TEST(Kif, ReadsEachEnding) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"3 詰み", "white checkmate"},
      {"3 切れ負け", "white time"},
      {"3 反則負け", "white foul"},
      {"3 反則勝ち", "black foul"},
      {"3 入玉勝ち", "black declaration"},
      {"3 千日手", "draw repetition"},
      {"3 持将棋", "draw impasse"},
      {"3 不戦勝", "black forfeit"},
      {"3 中断", " suspended"},
      {"3 不詰", " no-mate"},
      {"3 封じ手", " suspended"},
      {"3 投了\n4 中断", "white resignation"},
      {"3 雨天順延", " other"},
      {"まで2手で時間切れにより後手の勝ち", "white time"},
      {"まで、2手で先手の反則負け", "white foul"},
      {"まで2手詰", "white checkmate"},
      {"まで2手で千日手", "draw repetition"},
      {"勝者：▲\n結末：切れ負け", "black time"},
      {"まで2手で後手の勝ち（先手の時間切れ）", "white time"},
      {"3 切れ勝ち", "black time"},
      {"3 持将棋\n*Win by entering king declaration.", "black declaration"}};
  for (const auto& [ending, result] : cases) {
    const ReadGame game = read_one(kif_opening + ending + "\n", {.ignores_suspects = true});
    EXPECT_EQ(game.result, result) << ending;
    EXPECT_EQ(game.summary.moves, 2) << ending;
    EXPECT_EQ(game.report, "");
  }
}

TEST(Kif, ToleratesProducersHabits) {
  const std::string clean =
      std::string{"先手：A\n後手：B\n"} + kif_opening + "3 ２二角(88)\n4 ８四歩(83)\n5 ５五角打\n6 切れ負け\n";
  const std::vector<std::pair<std::string, std::string>> habits{
      {"先手：A\n後手：B", "先手: A / 後手: B"},
      {"２二角(88)", "２二角不成(88)"},
      {"角打", "角打(00)"},
      {"７六歩(77)", "76歩(77)"},
      {"７六歩(77)", "７六歩"},
      {"(77)", "(77) ( 0:7/)"},
      {"(77)", "(77) (0:7/0:0:7) (0:7/0:0:7)"},
      {"1 ７六", "７六"},
      {"6 切れ負け", "6  Time-up"},
      {"6 切れ負け", "*時間切れにて終局"},
      {"6 切れ負け", "後手時間切れ"},
      {"切れ負け", "切れ負け\n--------\ngenerated by a program"}};
  for (const auto& [standard, habit] : habits) expect_tolerated(replaced(clean, standard, habit), clean);
}

TEST(Kif, NeverSkipsALineInSilence) {
  for (const char* line : {"3 ２十歩(27)", "3 ２六歩(20)", "3 ２六歩歩(27)", "3 二六歩(27)", "3 X六歩打",
                           "3 ２六歩(27) (0:", "3", "何か", "六歩(27) ( 0:01/00:00:01)", "3 パスす\n4 ８四歩(83)",
                           "3 雨天\n4 ８四歩(83)", "変化：2手", "▲２六歩 （注：悪手）", "３ ２六歩(27) (0：01)",
                           "3 投了先手：丙", "まで2手で後手の勝ち先手：丙", "先手：甲\n先手：乙"}) {
    EXPECT_EQ(found_in(kif_opening + std::string{line} + "\n"), "syntax") << line;
  }
  EXPECT_EQ(found_in("1 同　歩(77)\n"), "syntax");
  EXPECT_EQ(found_in("先手：甲\n後手：乙\n"), "syntax");
  EXPECT_EQ(read_one("Error: not found\n", {.name = "a.kif"}).found(), Strings{"syntax"});
  const std::string diagram = diagram_of("4k4/9/9/9/9/9/9/9/4K4");
  EXPECT_EQ(found_in(replaced(diagram, " ・|三", "|三")), "syntax");
  EXPECT_EQ(found_in(replaced(diagram, "| ・ ・ ・ ・ ・ ・ ・ ・ ・|三\n", "")), "syntax");
}

TEST(Kif, SkipsVariants) {
  EXPECT_EQ(found_in("手合割：5五将棋\n1 ５三歩(54)\n"), "unsupported-game");
  EXPECT_EQ(found_in("後手の持駒：なし\n  ５ ４ ３ ２ １\n+---------------+\n|v飛v角v銀v金v玉|一\n"),
            "unsupported-game");
}

TEST(Kif, SplitsJoinedFilesInEachEncoding) {
  const std::string text =
      "先手：甲\n手数----指手--\n1 ７六歩(77)\n2 誤(り\n"
      "#--\n先手：乙\n▲２六歩\nまで1手で中断\n変化：1手\n▲５六歩\n"
      "先手：丙\n1 １六歩(17)\n棋戦：後書き\n";
  for (const char* encoding : {"UTF-8", "CP932", "EUC-JP"}) {
    const std::vector<ReadGame> games = read_all(encoded(text, encoding));
    ASSERT_EQ(games.size(), 3U) << encoding;
    EXPECT_EQ(games[0].places.at(0), (Location{4, 4}));
    EXPECT_EQ(games[1].black + games[1].format + games[2].black + games[2].event, "乙ki2丙後書き");
    EXPECT_EQ(games[1].summary.nodes, 2);
  }
}

TEST(Kif, SplitsOnlyWhereAnotherGameStarts) {
  EXPECT_EQ(read_one("先手：甲\n▲７六歩\n備考：昼休\n△３四歩\n").summary.moves, 2);
  EXPECT_EQ(read_all(repeated(kif_opening, 2)).size(), 2U);
  const std::vector<ReadGame> games = read_all("先手：甲\nまで0手で先手の不戦勝\n棋戦：一\n\n\x1A先手：乙\n▲７六歩\n");
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[0].black + games[0].event + games[1].black + games[1].event, "甲一乙");
}

TEST(Ki2, ResolvesEveryModifierForBothSides) {
  struct Case {
    std::string board;
    Strings words;
    Strings origins;
  };
  const std::vector<Case> cases{
      {"9/9/9/9/3G5/3G5/9/9/9", {"金上", "金寄"}, {"6f", "6e"}},
      {"9/9/9/9/9/3GGG3/9/9/9", {"金左", "金直", "金右"}, {"6f", "5f", "4f"}},
      {"9/9/9/3S1S3/9/3S1S3/9/9/9", {"銀左上", "銀右上", "銀左引", "銀右引"}, {"6f", "4f", "6d", "4d"}},
      {"9/9/9/9/9/9/3N1N3/9/9", {"桂左", "桂右"}, {"6g", "4g"}},
      {"9/9/9/9/9/5+R3/9/9/4+R4", {"龍左", "竜右"}, {"5i", "4f"}},
      {"9/9/6+B2/4+B4/9/9/9/9/9", {"馬左", "馬右"}, {"5d", "3c"}},
  };
  for (const Case& test : cases) {
    const shogi::Position position = shogi::parse_sfen(test.board + " b -").position;
    shogi::Position turned;
    for (const shogi::Square square : shogi::all_squares) {
      if (position.at(square).empty()) continue;
      turned.put(shogi::Square::at(10 - square.file(), 10 - square.rank()), {Color::white, position.at(square).kind()});
    }
    const std::string turned_board = shogi::to_sfen(turned).substr(0, shogi::to_sfen(turned).find(' '));
    for (std::size_t index = 0; index < test.words.size(); ++index) {
      const std::string& origin = test.origins[index];
      const std::string opposite{static_cast<char>('1' + '9' - origin[0]), static_cast<char>('a' + 'i' - origin[1])};
      EXPECT_EQ(read_one(diagram_of(test.board) + "▲５五" + test.words[index]).line, Strings{origin + "5e"});
      EXPECT_EQ(read_one(diagram_of(turned_board) + "後手番\n△５五" + test.words[index]).line,
                Strings{opposite + "5e"});
    }
  }
}

TEST(Ki2, DropsWhereNoPieceCanMove) {
  const std::string start = diagram_of("9/9/9/9/9/4G4/9/9/9") + "先手の持駒：金\n";
  EXPECT_EQ(read_one(start + "▲５五金").line, Strings{"5f5e"});
  EXPECT_EQ(read_one(start + "▲５五金打").line, Strings{"G*5e"});
  EXPECT_EQ(read_one(start + "▲１一金").line, Strings{"G*1a"});
  EXPECT_EQ(found_in(start + "▲５五金引"), "illegal-move@1");
}

TEST(Ki2, ToleratesPrintedForms) {
  const char* clean = "▲７六歩    △３四歩    ▲２二角不成△同　銀\n";
  EXPECT_EQ(read_one("☗７六歩▽３四歩 ▲２二角不成\n☖同銀").summary.hash, read_one(clean).summary.hash);
  expect_tolerated("▲76歩△３４歩▲２二角不成△同銀", clean);
  expect_tolerated("▲７六歩△３四歩▲２二角生△２二同銀", clean);
  expect_tolerated("７六歩 ３四歩 ２二角不成 同銀", clean);
  EXPECT_EQ(read_one(std::string{"手順：▲２六歩△８四歩\n"} + clean).summary.moves, 4);
}

}  // namespace
}  // namespace kifu::testing
