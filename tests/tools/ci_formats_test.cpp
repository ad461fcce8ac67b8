#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using CiFormats = Sandbox;
using nlohmann::json;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* hostile_sgf = "(;RE[%<&\"{x}\\](1)\x01##[a\\]])";

TEST_F(CiFormats, SarifPointsAtFilesFromTheRootOfTheRepository) {
  write(".git/HEAD", "");
  write("games/棋 #1.sgf", bad_sgf);
  write("games/z.sgf", hostile_sgf);
  const json log = json::parse(run("cd games && tar cf x.tar z.sgf && kifu-lint --format sarif .").out);
  const json& results = log["runs"][0]["results"];
  ASSERT_EQ(results.size(), 3U);
  const auto place = [&](std::size_t index) { return results[index]["locations"][0]["physicalLocation"]; };
  EXPECT_EQ(place(0)["artifactLocation"]["uri"], "games/x.tar");
  EXPECT_THAT(results[0]["message"]["text"].get<std::string>(),
              HasSubstr("games/x.tar!z.sgf:1:3: the result '%<&\"{{x}}\\](1)"));
  EXPECT_EQ(place(2)["artifactLocation"]["uri"], "games/%E6%A3%8B%20%231.sgf");
  EXPECT_EQ(place(2)["region"], json::parse(R"({"startLine":1,"startColumn":20,"endLine":1,"endColumn":25})"));
}

TEST_F(CiFormats, SarifKeepsTheMostSevereWithinItsLimit) {
  write("a.sgf", repeated("(;RE[junk])", 25'000) + bad_sgf);
  const Outcome outcome = run("kifu-lint --format sarif a.sgf");
  const json results = json::parse(outcome.out)["runs"][0]["results"];
  EXPECT_EQ(results.size(), 25'000U);
  EXPECT_EQ(results.back()["level"], "error");
  EXPECT_THAT(outcome.err, HasSubstr("1 finding left out"));
}

TEST_F(CiFormats, GithubEscapesItsCommands) {
  write("a,b:c\n.sgf", hostile_sgf);
  EXPECT_EQ(run("kifu-lint --format github .").out,
            "::warning file=a%2Cb%3Ac\\x0a.sgf,line=1,endLine=1,col=3,endColumn=26,title=bad-header::"
            "the result '%25<&\"{x}](1)\\x01##\\x5ba]' cannot be understood%0Awhat to do: "
            "Correct the value, or remove it if it is not known. To learn more: kifu-lint --explain bad-header\n");
}

TEST_F(CiFormats, NoFormatLetsARecordCommandTheRunner) {
  write("::error::.sgf", hostile_sgf);
  for (const std::string format : {"text", "jsonl", "sarif", "github", "gitlab", "junit"}) {
    const std::string out = run("kifu-lint --format " + format + " ::*").out;
    EXPECT_THAT(out, HasSubstr("cannot be understood"));
    EXPECT_THAT(out, Not(HasSubstr("##["))) << format;
    EXPECT_THAT('\n' + out, Not(HasSubstr("\n::error"))) << format;
  }
}

TEST_F(CiFormats, GitlabFingerprintsDifferAndOutliveAShiftOfLines) {
  const std::string twice = "(;B[aa](;W[aa])(;W[aa]))";
  write("a.sgf", twice);
  const json before = json::parse(run("kifu-lint --format gitlab .").out);
  write("a.sgf", "\n\n" + twice);
  const json after = json::parse(run("kifu-lint --format gitlab .").out);
  EXPECT_NE(before.at(0)["fingerprint"], before.at(1)["fingerprint"]);
  EXPECT_EQ(before[0]["fingerprint"], after[0]["fingerprint"]);
  EXPECT_EQ(after[0]["location"], json::parse(R"({"path":"a.sgf","lines":{"begin":3}})"));
  write("a.sgf", good_sgf);
  EXPECT_EQ(run("kifu-lint --format gitlab .").out, "[]\n");
}

TEST_F(CiFormats, JunitHasACaseForEveryGame) {
  write("a.sgf", std::string{good_sgf} + bad_sgf + hostile_sgf);
  const std::string xml = run("kifu-lint --format junit a.sgf missing.sgf").out;
  EXPECT_THAT(xml, HasSubstr(R"(tests="4" failures="1" errors="1")"));
  EXPECT_THAT(xml, HasSubstr(R"(name="a.sgf game 1" file="a.sgf" time="0"></testcase>)"));
  EXPECT_THAT(xml, HasSubstr("<system-out>a.sgf:3:3: warning[bad-header]: the result '%&lt;&amp;&quot;{x}](1)\\x01"));
}

TEST_F(CiFormats, StatisticsCountByRule) {
  write("a.sgf", "(;B[aa](;W[aa])(;W[aa]))(;RE[junk])");
  const Outcome outcome = run("kifu-lint --stats --format jsonl a.sgf");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.column("findings"), (Strings{"2", "1"}));
  EXPECT_EQ(outcome.column("games"), (Strings{"1", "1"}));
}

TEST_F(CiFormats, OnlyTextFollowsTheLocale) {
  write("a.sgf", bad_sgf);
  const std::string japanese = "a.sgf:1:20: error[occupied-point]: 白がA9に打っていますが、すでに黒石があります\n";
  const Outcome outcome = run("LC_ALL=ja_JP.UTF-8 kifu-lint --concise a.sgf");
  EXPECT_EQ(outcome.out, japanese);
  EXPECT_TRUE(outcome.err.starts_with("1ファイルの1局を検査しました: エラー1件\n指摘を認める")) << outcome.err;
  EXPECT_EQ(run("kifu-lint --lang ja --concise a.sgf").out, japanese);
  EXPECT_THAT(run("LC_ALL=ja_JP.UTF-8 kifu-lint --format jsonl a.sgf").out, HasSubstr("white plays"));
}

}  // namespace
}  // namespace kifu::testing
