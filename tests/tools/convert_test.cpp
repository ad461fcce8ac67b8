#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;

constexpr const char* pawn_push = "PI\n+\n+7776FU\n";
constexpr const char* two_games = "PI\n+\n+7776FU\n/\nPI\n+\n+2726FU\n";

class Convert : public Sandbox {
 protected:
  /// Every file below a folder, hidden ones too.
  std::string files(const std::string& folder) const {
    return replaced(run("cd " + folder + " && find . -type f | LC_ALL=C sort").out, "\n", " ");
  }
};

TEST_F(Convert, SumsUpWhatIsDroppedAndListsFilesOnRequest) {
  for (const char* name : {"a.kif", "b.kif"}) write(name, "▲７六歩\n*note\n");
  EXPECT_EQ(run("kifu-convert -q --to usi .").err,
            "kifu-convert: warning: dropped: 2 comments, from 2 files; --list-dropped names them\n");
  EXPECT_EQ(run("kifu-convert -q --to usi --list-dropped a.kif b.kif").err,
            "a.kif: warning: dropped: 1 comment\nb.kif: warning: dropped: 1 comment\n");
}

TEST_F(Convert, MergedCsaDeclaresItsEncodingOnlyAtTheTop) {
  write("a.kif", "先手：a\n▲７六歩\n");
  write("b.kif", "先手：青野一歩\n▲２六歩\n");
  EXPECT_EQ(run("kifu-convert --to csa a.kif b.kif | grep -n encoding").out, "1:'CSA encoding=UTF-8\n");
  EXPECT_EQ(run("kifu-convert --to csa a.kif b.kif | kifu-info --format jsonl -").column("black"),
            (Strings{"a", "青野一歩"}));
}

TEST_F(Convert, WarnsOfASecondByteThatLooksLikeABackslash) {
  write("a.sgf", "(;CA[UTF-8]PB[山本十])");
  EXPECT_TRUE(contains(run("kifu-convert --to sgf --output-encoding CP932 a.sgf").err, "GNU Go"));
  EXPECT_EQ(run("kifu-convert -q --to sgf a.sgf").err, "");
}

TEST_F(Convert, MergesToStandardOutputOrOneFile) {
  write("in/a.csa", two_games);
  write("in/b.ki2", "▲５六歩");
  const std::string lines =
      "position startpos moves 7g7f\nposition startpos moves 2g2f\nposition startpos moves 5g5f\n";
  const Outcome outcome = run("kifu-convert --to usi in");
  EXPECT_EQ(outcome.out, lines);
  EXPECT_EQ(outcome.err, "Converted 3 games from 2 files\n");
  EXPECT_EQ(run("kifu-convert -o in/all.csa in && ! kifu-convert --force -o in/all.csa in && kifu-convert --force "
                "--exclude all.csa -o in/all.csa in && kifu-convert -o /dev/stdout "
                "--to usi in/all.csa")
                .out,
            lines);
}

TEST_F(Convert, MirrorsTheTreeAndNumbersLaterGames) {
  write("in/x/a.CSA", two_games);
  write("in/b.v2.csa", pawn_push);
  ASSERT_EQ(run("tar czf in/old.tar.gz -C in x && gzip in/b.v2.csa").status, 0);
  EXPECT_EQ(run("kifu-convert --to kif -d kif in && kifu-convert --to csa -d csa in && kifu-convert --to csa --split "
                "-d split in/old.tar.gz")
                .status,
            0);
  EXPECT_EQ(files("kif"), "./b.v2.kif ./old/x/a-2.kif ./old/x/a.kif ./x/a-2.kif ./x/a.kif ");
  EXPECT_EQ(files("csa"), "./b.v2.csa ./old/x/a.csa ./x/a.csa ");
  EXPECT_EQ(files("split"), "./x/a-2.csa ./x/a.csa ");
  EXPECT_EQ(run("kifu-convert --to usi -d in/zz in && kifu-convert --force --to usi -d in/zz in").status, 0);
  EXPECT_EQ(files("in/zz"), "./b.v2.usi ./old/x/a.usi ./x/a.usi ");
}

TEST_F(Convert, AWrongCallWritesNothing) {
  write("a.csa", two_games);
  for (const char* options :
       {"", "--to pgn", "-o x.txt", "--to kif", "-o x.kif", "--to csa --split", "--to csa -o x -d y",
        "--to csa --move 3", "--to csa --strip all", "--to jkf -d y --output-encoding CP932", "--to csa --since never",
        "--to csa --winner me"}) {
    const Outcome outcome = run(std::string{"kifu-convert a.csa "} + options);
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_EQ(outcome.out, "") << options;
  }
  EXPECT_EQ(files("."), "./a.csa ");
}

TEST_F(Convert, WarnsOnceAFileOrFailsWhenStrict) {
  write("a.kif", repeated("先手：甲\n▲７六歩\n&印\n変化：1手\n▲２六歩\n", 2));
  const Outcome lenient = run("kifu-convert -q --to csa a.kif");
  EXPECT_EQ(lenient.err, "a.kif: warning: dropped: 2 variations, 2 bookmarks\n");
  EXPECT_EQ(lenient.status, 0);
  EXPECT_EQ(run("kifu-convert --strict -o b.csa a.kif").status, 1);
  EXPECT_EQ(files("."), "./a.kif ");
  EXPECT_EQ(run("kifu-convert --strict --main-line --strip bookmarks -o b.csa a.kif").status, 0);
}

TEST_F(Convert, IllegalGamesAreKeptAndBrokenOnesAreNot) {
  write("a.sgf", std::string{bad_sgf} + "(;GM[1];B[aa];W[" + good_sgf);
  const Outcome outcome = run("kifu-convert -o b.sgf a.sgf");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, ::testing::AllOf(HasSubstr("warning[occupied-point]"), HasSubstr("error[syntax]"),
                                            HasSubstr("1 could not be converted")));
  EXPECT_EQ(run("kifu-info --format jsonl b.sgf").column("errors"), (Strings{"1", "0"}));
  EXPECT_EQ(run("kifu-convert --skip-invalid --to sgf a.sgf | kifu-info --format jsonl -").column("errors"),
            Strings{"0"});
  EXPECT_EQ(run("kifu-convert --skip-invalid --to csa \"$SAMPLES/faulty/recorded-foul.kifu\"").out, "");
}

TEST_F(Convert, AMixedFolderIsTakenOneGameAtATime) {
  write("in/a.sgf", good_sgf);
  write("in/out/b.csa", pawn_push);
  write("in/notes.txt", "");
  const Outcome outcome = run("kifu-convert --game shogi --to usi -d in/out in");
  EXPECT_EQ(outcome.err,
            "Converted 1 game from 2 files; 1 not selected; passed over 1 other file (in/notes.txt); to read one, give "
            "its own path\n");
  EXPECT_EQ(outcome.status, 0);
}

TEST_F(Convert, GoIsNotShogi) {
  write("a.sgf", good_sgf);
  const Outcome outcome = run("kifu-convert --to kif a.sgf");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err,
              HasSubstr("a.sgf:1:1: error: not converted: this is a game of go, and kif is a format for shogi"));
}

TEST_F(Convert, UniqueDropsRotationsAndOtherFormats) {
  write("go/a.sgf", "(;SZ[9];B[cd])(;SZ[9];B[fg])(;SZ[9]KM[5];B[cd])(;SZ[9])(;SZ[9])");
  const Outcome go = run("kifu-convert --unique -o go.sgf go");
  EXPECT_THAT(go.err, HasSubstr("go/a.sgf:1:15: note: left out as a duplicate-game of go/a.sgf#1"));
  EXPECT_THAT(go.err, HasSubstr("Converted 4 games"));
  write("shogi/a.csa", pawn_push);
  write("shogi/b.ki2", "▲７六歩");
  EXPECT_EQ(run("kifu-convert --unique --to usi shogi").out, "position startpos moves 7g7f\n");
}

TEST_F(Convert, SelectsGamesAsKifuInfoDoes) {
  write(
      "a.sgf",
      "(;PB[髙尾　Ｓan]DT[2020-06-15]RE[B+R];B[aa])(;PW[other]DT[2020]RE[W+T];B[aa];W[bb])(;RE[0];B[aa];W[bb];B[cc])");
  const std::vector<std::pair<std::string, Strings>> cases{{"--player '高尾 san'", {"1"}},
                                                           {"--player '*SAN' --player Other", {"1", "2"}},
                                                           {"--since 2020 --until 2020", {"1", "2"}},
                                                           {"--since 2020-06", {"1"}},
                                                           {"--until 2020-06-14", {}},
                                                           {"--winner white,draw", {"2", "3"}},
                                                           {"--ending time", {"2"}},
                                                           {"--min-moves 2 --max-moves 2", {"2"}}};
  for (const auto& [options, moves] : cases) {
    EXPECT_EQ(run("kifu-info --format jsonl a.sgf " + options).column("moves"), moves) << options;
    EXPECT_EQ(run("kifu-convert --to sgf a.sgf " + options + " | kifu-info --format jsonl -").column("moves"), moves)
        << options;
  }
}

TEST_F(Convert, OverwritesOnlyWithForce) {
  write("a.csa", pawn_push);
  write("out/a.usi", "precious");
  EXPECT_EQ(run("kifu-convert -o out/a.usi a.csa").status, 2);
  EXPECT_EQ(run("kifu-convert --to usi -d out a.csa").status, 2);
  EXPECT_EQ(read("out/a.usi"), "precious");
  EXPECT_EQ(run("kifu-convert --force -o out/a.usi a.csa mistyped.csa").status, 2);
  EXPECT_EQ(read("out/a.usi"), "precious");
  EXPECT_EQ(run("kifu-convert --force --to usi -d out a.csa").status, 0);
  EXPECT_EQ(read("out/a.usi"), "position startpos moves 7g7f\n");
}

TEST_F(Convert, TwoInputsForOneNameAreAnErrorEvenWithForce) {
  write("in/a.csa", pawn_push);
  write("in/a.ki2", "▲２六歩");
  write("in/b.ki2", "▲５六歩");
  const Outcome outcome = run("kifu-convert --force --to usi -d out in");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("in/a.ki2: error: not written: out/a.usi is already the output of in/a.csa"));
  EXPECT_EQ(read("out/a.usi") + read("out/b.usi"), "position startpos moves 7g7f\nposition startpos moves 5g5f\n");
  EXPECT_THAT(run("kifu-convert --force --to ki2 -d in in").err, HasSubstr("in/a.ki2 is another input"));
  EXPECT_EQ(run("kifu-convert --to usi in/a.ki2").out, "position startpos moves 2g2f\n");
}

TEST_F(Convert, AnInputIsReplacedOnlyByTheWholeOfIt) {
  const std::string damaged = std::string{good_sgf} + "(;B[";
  write("a.sgf", damaged);
  for (const std::string output : {"-o a.sgf", "--skip-invalid -o a.sgf", "--skip-invalid --to sgf -d .",
                                   "--to sgf -d .", "--to sgf --split -d ."}) {
    EXPECT_EQ(run("kifu-convert --force a.sgf " + output).status, 2) << output;
    EXPECT_EQ(read("a.sgf"), damaged) << output;
  }
  write("a.sgf", repeated(good_sgf, 2));
  EXPECT_EQ(run("kifu-convert --force --to sgf --split -d . a.sgf").status, 2);
  EXPECT_EQ(files("."), "./a.sgf ");
}

TEST_F(Convert, AMembersNameCannotLeaveTheFolder) {
  write("a.csa", pawn_push);
  ASSERT_EQ(run("tar cPf bad.tar --transform 's|^|../../up/|' a.csa && tar rPf bad.tar --transform "
                "'s|^|/kifu-test-root/|' a.csa")
                .status,
            0);
  EXPECT_EQ(run("kifu-convert --to usi -d x/out bad.tar").status, 0);
  EXPECT_EQ(files("x"), "./out/kifu-test-root/a.usi ./out/up/a.usi ");
}

TEST_F(Convert, AFullDiskIsStatusTwoAndLeavesNoPartialFile) {
  write("a.sgf", repeated(good_sgf, 1000));
  for (const std::string output : {"-o out/b.sgf", "--to sgf -d out"}) {
    const Outcome outcome = run("mkdir -p out && ulimit -f 8 && kifu-convert a.sgf " + output);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("cannot write out/"));
    EXPECT_EQ(files("out"), "");
  }
}

TEST_F(Convert, OutputIsTheSameForAnyNumberOfThreads) {
  write("a.csa", repeated(std::string{two_games} + "/\n", 8000));
  const Outcome one = run("kifu-convert -j 1 --to csa a.csa");
  EXPECT_EQ(one.err, "Converted 16000 games from 1 file\n");
  EXPECT_EQ(run("kifu-convert -j 8 --to csa a.csa").out, one.out);
}

}  // namespace
}  // namespace kifu::testing
