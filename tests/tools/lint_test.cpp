#include <gmock/gmock.h>

#include "analysis/rules/rules.hpp"
#include "support/files.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
class Lint : public Sandbox {};

TEST_F(Lint, SampleGamesAreCleanEvenWhenStrict) {
  const Outcome outcome = run("kifu-lint --enable nonstandard --fail-on warning \"$SAMPLES/games\"");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(outcome.err, "Checked 19 games in 16 files: no findings\n");
}

TEST_F(Lint, EachRuleHasASampleThatDrawsItAlone) {
  for (const Rule* rule : all_rules()) {
    const std::string id{rule->id};
    const Outcome outcome = run("kifu-lint --enable all --nodes 2000 --format jsonl \"$SAMPLES\"/faulty/" + id + ".*");
    EXPECT_EQ(outcome.column("rule"), Strings{id});
    EXPECT_EQ(outcome.status, rule->severity == Severity::error ? 1 : 0) << id;
  }
}

TEST_F(Lint, ThePageOfRulesIsUpToDate) {
  EXPECT_TRUE(run("kifu-lint --list-rules --format markdown").out == read_file(project_path("docs/rules.md")));
}

TEST_F(Lint, ThePageOfColumnsIsUpToDate) {
  EXPECT_EQ(run("kifu-info --list-openings").out, read_file(project_path("docs/openings.md")));
  EXPECT_EQ(run("kifu-info --list-columns").out, read_file(project_path("docs/columns.md")));
}

TEST_F(Lint, NamesTheEarlierCopyOfAGame) {
  write("a.sgf", "(;)(;B[pd];W[dp])\n(;)");
  write("b.sgf", "(;B[dd];W[pp])");
  write("c.sgf", "(;KM[7]RE[B+R];B[dd];W[pp])");
  EXPECT_EQ(run("kifu-lint --concise --enable duplicate-game . a.sgf").out,
            "./b.sgf:1:1: warning[duplicate-game]: this is the same game as ./a.sgf#2\n");
}

TEST_F(Lint, JsonHasEveryKey) {
  write("a.sgf", "(;SZ[2];B[aa])\n(;SZ[2];B[aa]\n;W[aa])(;B[");
  EXPECT_EQ(
      run("kifu-lint --format jsonl --no-hints a.sgf").out,
      R"({"path":"a.sgf","index":2,"line":3,"column":2,"move":2,"variation":0,"rule":"occupied-point","severity":"error",)"
      R"("message":"white plays A2, which already holds a black stone","position":"X./..","hints":[],"fixable":false})"
      "\n"
      R"({"path":"a.sgf","index":3,"line":3,"column":11,"move":null,"variation":0,"rule":"syntax","severity":"error",)"
      R"("message":"the value of B is never closed by ']'; add that, or restore the lost end of the game","position":null,"hints":[],"fixable":false})"
      "\n");
}

TEST_F(Lint, ConciseIsOneLineAndColourIsOptional) {
  write("a.sgf", bad_sgf);
  const Outcome outcome = run("kifu-lint --concise --quiet a.sgf");
  EXPECT_EQ(outcome.out, "a.sgf:1:20: error[occupied-point]: white plays A9, which already holds a black stone\n");
  EXPECT_EQ(outcome.err, "");
  EXPECT_THAT(run("kifu-lint --color always a.sgf").out, HasSubstr("\x1B[1;31merror"));
}

TEST_F(Lint, SelectsRules) {
  write("a.sgf", "(;DT[2023-02-30]TM[3h];B[aa];W[aa])");
  const auto rules = [this](const std::string& options) {
    return run("kifu-lint --format jsonl a.sgf " + options).column("rule");
  };
  EXPECT_EQ(rules(""), (Strings{"bad-header", "occupied-point"}));
  EXPECT_EQ(rules("--enable nonstandard --disable bad-header,ko"), (Strings{"nonstandard", "occupied-point"}));
  EXPECT_EQ(rules("--disable all --enable bad-header"), Strings{"bad-header"});
  EXPECT_EQ(rules("--only=nonstandard"), Strings{"nonstandard"});
  EXPECT_EQ(run("kifu-lint a.sgf --only bad-header").status, 0);
  EXPECT_EQ(run("kifu-lint a.sgf --only bad-header --fail-on warning").status, 1);
}

TEST_F(Lint, ListsAndExplainsRules) {
  EXPECT_EQ(run("kifu-lint --list-rules --format jsonl").column("rule").size(), all_rules().size());
  EXPECT_THAT(run("kifu-lint --list-rules").out, HasSubstr("double-pawn         error    shogi"));
  EXPECT_THAT(run("kifu-lint --explain double-pawn").out, HasSubstr("What to do:"));
  EXPECT_THAT(run("kifu-lint --explain double-pawns").err, HasSubstr("did you mean 'double-pawn'?"));
}

TEST_F(Lint, AWrongCallIsStatusTwo) {
  write("a.sgf", good_sgf);
  for (const char* options : {"", "--nope a.sgf", "--format xml a.sgf", "-j 0 a.sgf", "--shard 3/2 a.sgf",
                              "--from pgn a.sgf", "--encoding x a.sgf", "--only nope a.sgf", "a.sgf --format", "- -"}) {
    const Outcome outcome = run(std::string{"kifu-lint "} + options);
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_THAT(outcome.err, HasSubstr("--help")) << options;
  }
  EXPECT_THAT(run("kifu-lint --help").out, HasSubstr("PATH..."));
  EXPECT_THAT(run("kifu-lint --version").out, ::testing::StartsWith("kifu-lint 0."));
}

TEST_F(Lint, OutputIsTheSameForAnyNumberOfThreads) {
  for (int number = 0; number < 300; ++number)
    write("in/" + std::to_string(number) + ".sgf", number % 3 == 0 ? bad_sgf : good_sgf);
  write("in/150-many.sgf", repeated(std::string{good_sgf} + bad_sgf, 6000));
  const Outcome one = run("kifu-lint -j 1 --format jsonl in");
  EXPECT_EQ(one.out, run("kifu-lint -j8 --format jsonl in").out);
  EXPECT_TRUE(one.err.starts_with("Checked 12300 games in 301 files: 6100 errors\n")) << one.err;
  EXPECT_THAT(one.out, HasSubstr(R"("path":"in/150-many.sgf","index":12000,"line":12000,"column":20,)"));
}

TEST_F(Lint, TextFromARecordCannotDriveTheTerminal) {
  write("\x1B[31m.kif", "1 ７六歩(77)\n\x1B]0;title\x07\n");
  EXPECT_THAT(run("kifu-lint .").out, ::testing::AllOf(HasSubstr("\\x1b]0;title\\x07"), Not(HasSubstr("\x1B"))));
}

TEST_F(Lint, OutputThatCannotBeWrittenIsStatusTwoButAClosedPipeIsQuiet) {
  write("a.sgf", repeated(bad_sgf, 5000));
  const Outcome full = run("kifu-lint a.sgf >/dev/full");
  EXPECT_EQ(full.status, 2);
  EXPECT_THAT(full.err, HasSubstr("cannot write the output"));
  const Outcome piped = run("kifu-lint a.sgf | head -n 1");
  EXPECT_THAT(piped.out, HasSubstr("occupied-point"));
  EXPECT_EQ(piped.err, "");
}

class Info : public Sandbox {};

TEST_F(Info, GivesOneRowAGameInEachFormat) {
  write("a.sgf",
        "(;SZ[2]PB[=cmd\"x\", y]BR[1d]DT[2020-01]KM[6.5]HA[2]RU[AGA]EV[e]RE[W+T]AB[aa];W[bb](;B[bb])(;B[ab]))");
  const std::string hash = run("kifu-info --format jsonl a.sgf").column("hash").at(0);
  EXPECT_EQ(
      run("kifu-info --format jsonl a.sgf").out,
      R"({"path":"a.sgf","index":1,"game":"go","format":"sgf","encoding":"UTF-8","black":"=cmd\"x\", y","white":null,"date":"2020-01",)"
      R"("black_rank":"1d","white_rank":null,"event":"e","size":"2x2","rules":"AGA","handicap":"2","komi":6.5,"winner":"white",)"
      R"("ending":"time","moves":2,"nodes":3,"errors":1,"start":"X./..","final":"X./.O","hash":")" +
          hash + "\"}\n");
  EXPECT_THAT(run("kifu-info --format csv a.sgf").out,
              HasSubstr("final,hash\na.sgf,1,go,sgf,UTF-8,\"'=cmd\"\"x\"\", "
                        "y\",,2020-01,1d,,e,2x2,AGA,2,6.5,white,time,2,3,1,X./..,X./.O,"));
  const Outcome text = run("kifu-info a.sgf");
  EXPECT_EQ(text.out,
            "a.sgf: =cmd\"x\", y 1d vs ?, 2020-01, go 2x2, handicap 2, komi 6.5, 2 moves, 1 more in variations, white "
            "wins by time, 1 error (sgf, UTF-8)\n");
  EXPECT_EQ(text.status, 0);
}

TEST_F(Info, ABrokenGameHasARowWithoutMovesAndAnotherGameHasNone) {
  write("a.sgf", "(;GM[3])(;PB[A];B[aa];W[");
  const Outcome outcome = run("kifu-info --format jsonl a.sgf");
  EXPECT_EQ(outcome.column("index"), Strings{"2"});
  EXPECT_EQ(outcome.column("black"), Strings{"A"});
  EXPECT_EQ(outcome.column("moves"), Strings{"null"});
  EXPECT_THAT(outcome.err, ::testing::AllOf(HasSubstr("unsupported-game"), HasSubstr("a.sgf:1:24: error[syntax]")));
  EXPECT_EQ(outcome.status, 1);
}

}  // namespace
}  // namespace kifu::testing
