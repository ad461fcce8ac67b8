#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class ProblemChecks : public Sandbox {
 protected:
  /// The verdict or the reason for none, the length, and each defect with its move.
  std::string check(const std::string& name, const std::string& text) const {
    write(name, text);
    const nlohmann::json row = nlohmann::json::parse(run("kifu-solve --check --format jsonl " + name).out);
    std::string result = row[row["verdict"] == "unknown" ? "unchecked" : "verdict"];
    if (!row["length"].is_null()) result += ' ' + row["length"].dump();
    for (const char* list : {"faults", "flaws"}) {
      for (const nlohmann::json& defect : row[list])
        result += ' ' + defect["kind"].get<std::string>() + '@' + defect["move"].dump();
    }
    return result;
  }
  std::string shogi(const std::string& usi) const { return check("a.usi", "position sfen " + usi + '\n'); }
  /// Only B19 kills three points in a row.
  std::string go(const std::string& lines) const { return check("a.sgf", "(;" + three_in_a_row + lines + ')'); }

  const std::string three_in_a_row = "AW[ab][bb][cb][db][da]AB[ac][bc][cc][dc][ec][eb][ea]";
};

TEST_F(ProblemChecks, LeaveFutileBlocksOut) {
  const std::string open_mate = "8k/6S2/8G/9/9/9/9/9/4R4 b p 1 moves 5i5a+";
  EXPECT_THAT(shogi(open_mate), AllOf(HasSubstr("sound 1"), Not(HasSubstr("longer-defence"))));
  EXPECT_EQ(shogi(open_mate + " P*2a 5a2a"), shogi(open_mate));
}

TEST_F(ProblemChecks, NameEachFaultOfAMateProblem) {
  EXPECT_EQ(shogi("4k4/9/4P4/9/9/9/9/9/9 b G 1 moves G*5b"), "sound 1");
  EXPECT_EQ(shogi("4k4/9/4P4/9/9/9/9/9/9 b G 1"), "sound 1");
  EXPECT_EQ(shogi("4k4/9/4P4/9/9/9/9/9/9 b 2G 1 moves G*5b").find("unsound 1"), 0U);
  EXPECT_EQ(shogi("4k4/9/4P4/9/9/9/9/9/9 b G 1 moves G*4b"), "unsound 1 failing-move@1");
  EXPECT_EQ(shogi("4k4/9/9/9/9/9/9/9/9 b G 1 moves G*5b"), "unsound no-mate@1");
  EXPECT_EQ(shogi("4k4/9/9/9/9/9/9/9/9 b G 1"), "unsound no-mate@0");
  EXPECT_EQ(shogi("4k4/9/9/4P4/9/9/9/9/9 b G2r2b3g4s4n4l17p 1 moves 5d5c+ P*1e G*5b"), "unsound not-a-check@1");
  EXPECT_EQ(shogi("8k/9/7G1/9/9/9/9/9/9 b G 1 moves G*2b"), "unsound 1 cook@1");
  EXPECT_THAT(shogi("9/8k/9/4s2R1/9/9/9/9/9 b S 1 moves S*2c 1b1a 2c2b+"), HasSubstr("unsound 7 longer-defence@2"));
  EXPECT_THAT(shogi("9/7k1/4p1P2/6S2/9/9/9/9/K8 b GS 1 moves 3c3b+ 2b3b S*3c 3b2a G*2b"), HasSubstr("shorter-mate@1"));
}

TEST_F(ProblemChecks, TakeAProblemWithTheDefenderToMove) {
  EXPECT_THAT(shogi("8k/9/7G1/9/9/9/9/9/8R w G 1"), HasSubstr("sound 2"));
}

TEST_F(ProblemChecks, CountWhatTheyHaveNotChecked) {
  EXPECT_EQ(shogi("4k4/9/4P4/9/9/9/9/9/4K4 b G 1"), "not-a-problem");
  EXPECT_EQ(shogi("4k4/9/9/4P4/9/9/9/9/9 b G 1 moves 5d5c+"), "other-kind");
  EXPECT_EQ(shogi("4k4/9/4P4/9/9/9/9/9/9 b G 1 moves S*5b"), "illegal");
  EXPECT_EQ(go(";B[ba]"), "no-marks");
  const Outcome outcome = run("kifu-solve --check --nodes 3 a.sgf $SAMPLES/faulty/problem-cooked.*");
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("1 not checked, since no line"), HasSubstr("1 not checked, since the search")));
}

TEST_F(ProblemChecks, ReadEachFormOfAMarkInGo) {
  for (const std::string right : {"C[Correct.]", "C[Well done.RIGHT]", "N[正解]", "C[정해]", "TE[1]", "C[+]",
                                  "C[This is also correct.]", "C[White is dead. Correct!]", "C[Correct - White dies]",
                                  "C[【正解】黒1の置きで死にます。]", "C[正解図　黒1が急所です。]"}) {
    EXPECT_EQ(go(";B[ba]" + right), "sound") << right;
    EXPECT_EQ(go(";B[aa]" + right), "unsound failing-move@1") << right;
  }
  for (const std::string wrong :
       {"C[Wrong]", "C[Incorrect!]", "N[失敗]", "C[不正解]", "C[打劫，失败！]", "BM[1]", "WV[]"}) {
    EXPECT_EQ(go("(;B[ba]C[Correct])(;B[aa]" + wrong + ')'), "sound") << wrong;
    EXPECT_EQ(go(";B[ba]" + wrong), "unsound cook@1") << wrong;
  }
  for (const std::string neither :
       {"C[The correct move is B19]", "C[Right side first?]", "C[正解はＢ１９です]", "C[正解ではありません]",
        "C[정답이 아닙니다]", "C[COPYRIGHT 2020]", "C[The TOP RIGHT lives]", "C[Correct answer: B19. See above.]"})
    EXPECT_EQ(go(";B[aa]" + neither), "no-marks") << neither;
}

TEST_F(ProblemChecks, ReadTheNameBeforeALine) {
  EXPECT_EQ(go("(;B[ba]C[Correct])(;N[Correct];B[aa];W[ba])"), "unsound failing-move@1");
}

TEST_F(ProblemChecks, CallNoMoveRightWhereNoneIsNeeded) { EXPECT_EQ(go("AB[ba];B[ss]C[RIGHT]"), "other-aim"); }

TEST_F(ProblemChecks, TakeAProblemThatFollowsAnother) {
  write("two.sgf", "(;" + three_in_a_row + ";B[ba]C[Correct];AE[ba];B[aa]C[Correct])");
  EXPECT_EQ(run("kifu-solve --check --format jsonl two.sgf").column("verdict"), (Strings{"sound", "unsound"}));
}

TEST_F(ProblemChecks, SeekNoCookInASolutionThatStopsEarly) {
  EXPECT_EQ(shogi("9/7k1/4p1P2/6S2/9/9/9/9/9 b GS 1 moves 3c3b+"), "unsound 3 longer-defence@2");
}

TEST_F(ProblemChecks, FollowARightLineToItsEnd) {
  const std::string five = "(;AW[ac][bc][cb][cc][db][da]AB[ad][bd][cd][dd][dc][ec][eb][ea];B[ba];W[bb];B[";
  EXPECT_EQ(check("a.sgf", five + "aa]C[Correct])"), "sound");
  EXPECT_EQ(check("a.sgf", five + "ca]C[Correct])"), "unsound failing-move@3");
}

TEST_F(ProblemChecks, TakeEachBranchOfABook) {
  write("book.sgf",
        "(;GM[1](;" + three_in_a_row + "(;B[ba]C[Correct])(;B[aa]))(;" + three_in_a_row + ";W[aa]C[Correct]))");
  const Outcome checked = run("kifu-solve --check --format jsonl book.sgf");
  EXPECT_EQ(checked.column("verdict"), (Strings{"sound", "unsound"}));
  EXPECT_EQ(checked.column("variation"), (Strings{"0", "2"}));
  EXPECT_EQ(checked.status, 1);
  EXPECT_EQ(run("kifu-solve --format jsonl book.sgf").column("verdict"), (Strings{"kills", "lives"}));
  EXPECT_EQ(run("kifu-lint --only problem-unsolved --format jsonl book.sgf").column("variation"), Strings{"2"});
}

TEST_F(ProblemChecks, SpeakTheComposersWords) {
  EXPECT_THAT(run("kifu-solve --check --lang ja $SAMPLES/faulty/problem-*").out,
              AllOf(HasSubstr("不詰"), HasSubstr("早詰"), HasSubstr("駒余り"), HasSubstr("変長")));
}

TEST_F(ProblemChecks, MissedMatesAreShortOnesWithTheirPositions) {
  write("a.usi", "position sfen 9/7k1/4p1P2/6S2/9/9/P8/9/K8 b GS 1 moves 9g9f\n");
  EXPECT_THAT(run("kifu-solve --missed --format jsonl a.usi").column("position"),
              ::testing::ElementsAre(HasSubstr("P8/9/K8 b GS")));
  EXPECT_EQ(run("kifu-solve --missed --longest 1 --format jsonl a.usi").out, "");
}

}  // namespace
}  // namespace kifu::testing
