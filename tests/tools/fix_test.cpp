#include <gmock/gmock.h>

#include "board/shogi/notation.hpp"
#include "support/files.hpp"
#include "support/random.hpp"
#include "support/read.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;

class Fix : public Sandbox {
 protected:
  std::string fixed(const std::string& name, std::string_view bytes,
                    const std::string& options = "--enable nonstandard") {
    write(name, bytes);
    run("kifu-lint --fix " + options + " " + name);
    return read(name);
  }
  void expect_kept(const std::string& name, const std::string& bytes) { EXPECT_EQ(fixed(name, bytes), bytes); }
};

constexpr std::string_view misnumbered = "先手：表\r\n   1 ７六歩(77)\r\n   3 ３四歩(33)\r\n   4 投了\r\n";
constexpr std::string_view renumbered = "先手：表\r\n   1 ７六歩(77)\r\n   2 ３四歩(33)\r\n   3 投了\r\n";

TEST_F(Fix, WritesATimeLimitInSeconds) {
  write("a.sgf", "(;TM[5h])");
  run("kifu-lint --enable nonstandard --fix a.sgf");
  EXPECT_EQ(read("a.sgf"), "(;TM[18000])");
}

TEST_F(Fix, UndeclaredUtf8IsNonstandardOnlyUnderTheOldExtension) {
  for (const char* name : {"a.kif", "a.kifu"}) write(name, "先手：青野\n   1 ７六歩(77)\n");
  EXPECT_EQ(lint_paths("--enable nonstandard a.kif a.kifu"), Strings{"a.kif"});
}

TEST_F(Fix, KeepsTheEncodingAndTheLineEnds) {
  for (const char* encoding : {"UTF-8", "CP932", "EUC-JP", "UTF-16LE", "UTF-16BE", "UTF-16"}) {
    EXPECT_EQ(fixed("a.kif", encoded(misnumbered, encoding)), encoded(renumbered, encoding)) << encoding;
  }
}

TEST_F(Fix, WritesDialectsInTheStandardFormOnlyIfThatRuleIsOn) {
  const std::string dialect = "(;CA[UTF-8]PB[𠮷田]DT[1968年10月24日]KM[黒6目半]RE[白中盘胜]XY[keep];B[pd])";
  EXPECT_EQ(fixed("a.sgf", dialect, ""), dialect);
  EXPECT_EQ(fixed("a.sgf", dialect), "(;CA[UTF-8]PB[𠮷田]DT[1968-10-24]KM[6.5]RE[W+R]XY[keep];B[pd])");
  EXPECT_EQ(fixed("a.sgf", "(;DT[December 30, 2001]RE[Black wins by 2.5])"), "(;DT[2001-12-30]RE[B+2.5])");
  EXPECT_EQ(fixed("a.csa", "$START_TIME:2020-1-2 10:00:00\nPI\n+\n"), "$START_TIME:2020/01/02 10:00:00\nPI\n+\n");
}

TEST_F(Fix, CorrectsTheDeclaredCharset) {
  EXPECT_EQ(fixed("a.sgf", "(;C[gb2312]CA[gb2312]PB[古力九段])"), "(;C[gb2312]CA[UTF-8]PB[古力九段])");
  const std::string rest = "\n先手：羽生善治\n後手：谷川浩司\n手合割：平手\n";
  EXPECT_EQ(fixed("a.kif", encoded("#KIF version=2.0 encoding=UTF-8" + rest, "CP932")),
            encoded("#KIF version=2.0 encoding=Shift_JIS" + rest, "CP932"));
}

TEST_F(Fix, CorrectsATotalUnlessTheNextGoesOnFromIt) {
  const auto game = [](int third, int fifth) {
    return fmt::format(
        "1 ７六歩(77) ( 0:10/00:00:10)\n2 ３四歩(33) ( 0:05/00:00:05)\n3 ２六歩(27) ( 0:10/00:00:{})\n"
        "4 ８四歩(83) ( 0:05/00:00:10)\n5 ２五歩(26) ( 0:10/00:00:{})\n",
        third, fifth);
  };
  EXPECT_EQ(fixed("a.kifu", game(45, 30)), game(20, 30));
  expect_kept("a.kifu", game(45, 55));
  expect_kept("a.kifu", game(45, 30) + "6 ５五歩打\n");
  expect_kept("a.kifu", "1 ７六歩(77) (0:10/00:00:10)\n2 ３四歩(33) (0:10/00:00:10)\n5 ７八金(69) (0:10/00:00:50)\n");
}

TEST_F(Fix, LeavesWhatHasNoOneRightAnswer) {
  expect_kept("a.sgf", "(;CA[UTF-8]DT[1968年10月24日、25日]RE[共245手 黑胜]KM[5.5 (white wins ties)])");
  expect_kept("a.sgf", "(;DT[10-07-1999])");
  expect_kept("a.sgf", "(;KM[2.75]RE[W+2.5])");
  // Without its komi in hundredths, nothing would say that this margin is in stones.
  expect_kept("a.sgf", "(;KM[375]RU[Chinese]RE[B+0.75]TC[3]TT[30];B[pd])");
  expect_kept("a.kifu", "1 ７六歩(77)\n4 ３四歩(33)\n5 投了\nまで4手で後手の勝ち\n");
  expect_kept("a.kifu", "1 ７六歩(77)\n3 ３四歩(33)\n4 ２六歩(27)\n\n変化：4手\n4 ６六歩(67)\n");
}

TEST_F(Fix, KeepsPermissionsAndLinks) {
  write("a.kifu", misnumbered);
  const Outcome outcome =
      run("chmod 640 a.kifu && ln -s a.kifu b.kifu && kifu-lint --fix b.kifu a.kifu && stat -c %a a.kifu && readlink "
          "b.kifu && ls -A");
  EXPECT_EQ(outcome.out, "640\na.kifu\na.kifu\nb.kifu\n");
  EXPECT_EQ(read("a.kifu"), renumbered);
}

TEST_F(Fix, NeverTouchesAnArchive) {
  write("a.kifu", misnumbered);
  const Outcome outcome =
      run("tar cf a.tar a.kifu && gzip a.kifu && md5sum a.* >sums && kifu-lint --fix --concise . && md5sum -c --quiet "
          "sums");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err,
            "Checked 2 games in 2 files: 2 warnings; fixed 0 findings in 0 files; passed over 1 other file (./sums); "
            "to read one, give its own path\n");
}

TEST_F(Fix, LeavesTheFileWholeWhenTheDiskIsFull) {
  const std::string bytes = std::string{misnumbered} + repeated("*comment\r\n", 500);
  write("a.kifu", bytes);
  EXPECT_EQ(run("ulimit -f 1; kifu-lint --fix a.kifu").status, 2);
  EXPECT_EQ(read("a.kifu"), bytes);
  EXPECT_EQ(run("ls -A").out, "a.kifu\n");
}

TEST_F(Fix, ShowsADiffThatWritesNothing) {
  write("a.kifu", "1 ７六歩(77)\n3 ３四歩(33)\n");
  const Outcome outcome = run("kifu-lint --diff a.kifu");
  EXPECT_EQ(outcome.out, "--- a.kifu\n+++ a.kifu\n@@ -2 +2 @@\n-3 ３四歩(33)\n+2 ３四歩(33)\n");
  EXPECT_THAT(outcome.err, HasSubstr("1 fixable with --fix"));
  EXPECT_EQ(read("a.kifu"), "1 ７六歩(77)\n3 ３四歩(33)\n");
}

std::string sloppy_sgf(Random& random) {
  const Strings comments{"表\\]ソ", "DT[2001.1.1\\]", "黒の勝ちです", "a\r\nb"};
  std::string text = fmt::format(
      "(;GM[1]CA[{}]PB[本因坊秀策]PW[井上因碩]DT[{}]KM[{}]RE[{}]ZZ[{}]",
      random.pick<std::string>({"UTF-8", "Shift_JIS", "Big5"}),
      random.pick<std::string>({"1846年9月11日", "2001.1.1", "2001-01-01", "Summer 1846"}),
      random.pick<std::string>({"6,5", "5目半", "6.5", "650"}),
      random.pick<std::string>({"黒2目半勝ち", "W+Resign", "white wins by resignation", "?"}), random.pick(comments));
  for (int row = random.below(19); row > 0; --row)
    text += fmt::format(";B[a{0:c}]C[{1}];W[k{0:c}]", 'a' + row, random.pick(comments));
  return text + ")\n";
}

std::string sloppy_kif(Random& random) {
  std::string text = "先手：羽生善治\n後手：谷川浩司\n独自：表\n手数----指手--\n";
  int number = 0;
  for (int file = 1; file <= 9; ++file) {
    for (const auto& [rank, origin] : {std::pair{"六", 7}, {"四", 3}}) {
      number += random.one_in(12) ? 2 : 1;
      text += fmt::format("{:4} {}{}歩({}{}) ( 0:05/00:00:{:02})\n", number, shogi::wide_digit(file), rank, file,
                          origin, random.one_in(9) ? 58 : file * 5);
      if (random.one_in(3)) text += "* 12 ソ (0:01/00:00:01)\n";
    }
  }
  return text;
}

Strings comments_and_unknown(const ReadGame& game) {
  Strings kept = game.properties;
  std::erase_if(kept, [](const std::string& property) {
    return contains_any(property.substr(0, 5), {"0:CA=", "0:DT=", "0:KM=", "0:RE="});
  });
  return kept;
}

TEST_F(Fix, KeepsEveryGameAndSettlesInOneRun) {
  Random random{6};
  Strings before;
  for (int count = 0; count < 60; ++count) {
    std::string text;
    // Some files are long enough to be shared between threads.
    for (int games = count < 2 ? 700 : 1 + random.below(3); games > 0; --games)
      text += count % 2 == 0 ? sloppy_sgf(random) : sloppy_kif(random) + '\n';
    before.push_back(encoded(text, random.pick<const char*>({"UTF-8", "CP932", "UTF-16"})));
    write(std::to_string(count) + ".kif", before.back());
  }
  EXPECT_THAT(run("kifu-lint --enable nonstandard --fix .").err,
              ::testing::ContainsRegex("fixed [0-9]{4} findings in [456][0-9] files"));
  EXPECT_THAT(run("kifu-lint --enable nonstandard --fix .").err, ::testing::EndsWith("fixed 0 findings in 0 files\n"));
  const auto facts = [](const std::string& bytes) {
    std::vector<std::tuple<Strings, Strings, std::vector<int>, std::string, std::string, std::optional<double>>> all;
    for (const ReadGame& game : read_all(bytes))
      all.emplace_back(game.tree, comments_and_unknown(game), game.times, game.date, game.result, game.komi);
    return all;
  };
  for (std::size_t count = 0; count < before.size(); ++count)
    EXPECT_TRUE(facts(read(std::to_string(count) + ".kif")) == facts(before[count])) << count;
}

}  // namespace
}  // namespace kifu::testing
