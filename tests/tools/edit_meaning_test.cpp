#include <fmt/format.h>

#include <map>

#include "base/strings.hpp"
#include "support/files.hpp"
#include "support/random.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

class EditMeaning : public Sandbox {
 protected:
  /// The file after the edit, and then all that the tool has said about it.
  std::string after(const std::string& name, std::string_view bytes, const std::string& options) const {
    write(name, bytes);
    const Outcome outcome = run(fmt::format("kifu-edit --quiet --write {} {}", options, name));
    return read(name) + '\n' + replaced(outcome.out + outcome.err, name + ": ", "");
  }
  std::string after(std::string_view sgf, const std::string& options) const { return after("a.sgf", sgf, options); }

  std::string files_after(const std::string& options) const {
    return run(fmt::format("kifu-edit --write {} >/dev/null; find g -type f | LC_ALL=C sort", options)).out;
  }
};

TEST_F(EditMeaning, GivesANewWinnerNoMarginOrReason) {
  EXPECT_EQ(after("(;RE[W+3.5])", "--set winner=black"),
            "(;RE[B+])\nwinner: 'W+3.5' -> 'B+'\nending: 'score' -> nothing\nmargin: '3.5' -> nothing\n");
  EXPECT_TRUE(after("(;RE[B+Resign])", "--set winner=white").starts_with("(;RE[W+])"));
  EXPECT_EQ(after("(;RE[B+R])", "--set winner=black"), "(;RE[B+R])\n");
  EXPECT_TRUE(after("a.kifu", "勝者：▲\n結末：投了\n1 ７六歩(77)\n", "--set winner=white").starts_with("勝者：△\n1 "));
}

TEST_F(EditMeaning, KeepsKomiAndMarginWhenTheirUnitsChange) {
  EXPECT_EQ(after("(;AP[foxwq]RU[Japanese]RE[W+4.5])", "--set rules=Chinese"),
            "(;AP[foxwq]RU[Chinese]RE[W+2.25])\nrules: 'Japanese' -> 'Chinese'\nheader:RE: 'W+4.5' -> 'W+2.25'\n");
  EXPECT_TRUE(after("(;AP[foxwq]RU[Chinese]RE[B+2.5])", "--unset rules").starts_with("(;AP[foxwq]RE[B+5])"));
  EXPECT_TRUE(after("(;KM[0]HA[4]TC[1]TT[15];W[qk])", "--set komi=5.5").starts_with("(;KM[550]"));
  EXPECT_TRUE(after("(;AP[foxwq]KM[50])", "--unset header:AP").starts_with("(;KM[0.5])"));
  EXPECT_TRUE(contains(after("(;AP[foxwq]HA[2]KM[0])", "--unset handicap"), "would also change komi from '0' to ''"));
}

TEST_F(EditMeaning, KeepsTheRankOrRatingThatANameHeld) {
  EXPECT_TRUE(after("a.kifu", "先手：青野 七段\n1 ７六歩(77)\n", "--set black=Aono")
                  .starts_with("先手：Aono\n先手段級：七段\n"));
  EXPECT_TRUE(contains(after("(;PB[ann(1729)])", "--set black=Ann"), "would also change black_rating"));
  EXPECT_TRUE(after("(;PB[ann(1729)])", "--set 'black=Ann(1729)'").starts_with("(;PB[Ann(1729)])"));
  EXPECT_TRUE(contains(after("(;PB[ann(1729)])", "--set header:PB=Ann"), "black_rating: '1729' -> nothing"));
}

TEST_F(EditMeaning, ShowsTextAsItIsWritten) {
  EXPECT_EQ(after("(;DT[One wet spring])", "--set date=1900"), "(;DT[1900])\ndate: 'One wet spring' -> '1900'\n");
  EXPECT_EQ(after("(;DT[1950-01-02,03])", "--unset date"), "(;)\ndate: '1950-01-02,03' -> nothing\n");
  EXPECT_EQ(after("(;GM[1](;PB[a])(;PB[b]))", "--unset black"),
            "(;GM[1](;)(;))\nblack: 'a' -> nothing\nblack: 'b' -> nothing\n");
  EXPECT_TRUE(after("a.kifu", "開始日時：1999/01/01(金) 10:00\n1 ７六歩(77)\n", "--set date=2001-02-03")
                  .ends_with("date: '1999/01/01(金) 10:00' -> '2001/02/03 10:00'\n"));
}

TEST_F(EditMeaning, LeavesNoCopyOfTheOldValue) {
  EXPECT_EQ(after("(;DT[2001-12-30]DTX[30th Dec 2001])", "--set date=2005"),
            "(;DT[2005])\ndate: '2001-12-30' -> '2005'\nheader:DTX: '30th Dec 2001' -> nothing\n");
  EXPECT_TRUE(after("(;RE[B+R]REX[Black wins])", "--set header:RE=W+T").starts_with("(;RE[W+T])"));
  EXPECT_TRUE(after("(;GM[1]RD[2001-12-30]KI[11])", "--unset date --set komi=7").starts_with("(;GM[1]KM[7])"));
  EXPECT_TRUE(after("a.kifu", "開始日時：1999/01/01\n対局日：1999/01/01\n1 ７六歩(77)\n", "--set date=2001-02-03")
                  .starts_with("開始日時：2001/02/03\n対局日：2001/02/03\n"));
  const std::string gib = "\\HS\n\\[GAMEDATE=2016-03-09\\]\n\\[GAMETAG=C2016:03:09:10:00\\]\n\\HE\n\\GS\n\\GE\n";
  EXPECT_TRUE(after("a.gib", gib, "--set date=2017-03-09").starts_with(replaced(gib, "2016", "2017")));
  EXPECT_TRUE(contains(after("a.gib", replaced(gib, "-03-09", "- 3- 9"), "--set date=2017-11-02"), "=2017-11-02\\]"));
  EXPECT_TRUE(contains(after("a.gib", gib, "--unset date"), "date: '2016:03:09:10:00' -> nothing"));
}

TEST_F(EditMeaning, MatchesAnAliasWithAWholeName) {
  write("names.csv", "tom,Thomas\n");
  for (const char* name : {"tom1dragon", "tom1d", "tom 1d fan", "tom(1d)x", "tom 11d"})
    EXPECT_FALSE(contains(after(fmt::format("(;PB[{}]BR[1d])", name), "--aliases names.csv"), "Thomas")) << name;
  EXPECT_TRUE(after("(;PB[tom (1d)]BR[1d]PW[tom 2k]WR[2k])", "--aliases names.csv")
                  .starts_with("(;PB[Thomas (1d)]BR[1d]PW[Thomas 2k]WR[2k])"));
}

TEST_F(EditMeaning, WritesInTheCharsetThatIsDeclared) {
  const std::string kyoto = "--set place=京都";
  EXPECT_EQ(after("(;GM[1]SZ[9])", kyoto),
            "(;GM[1]CA[UTF-8]SZ[9]PC[京都])\nheader:CA: nothing -> 'UTF-8'\nplace: nothing -> '京都'\n");
  const std::string forced = kyoto + " --encoding CP932";
  EXPECT_TRUE(after("(;SZ[9])", forced).starts_with(encoded("(;CA[Shift_JIS]SZ[9]PC[京都])", "CP932")));
  EXPECT_TRUE(after("(;CA[UTF-8])", forced).starts_with("(;CA[UTF-8]PC[京都])"));
  EXPECT_TRUE(after("(;CA[UTF-8]PB[本因坊 9p])", forced).starts_with("(;CA[UTF-8]PB[本因坊 9p]PC[京都])"));
  EXPECT_TRUE(contains(after("(;PB[本因坊秀策 4p]PW[井上因碩 8p])", forced), "seems to be UTF-8"));
  EXPECT_TRUE(contains(after("a.csa", "'CSA encoding=UTF-8\nV3.0\nPI\n+\n", forced), "$SITE:京都\n"));
  EXPECT_TRUE(contains(after("(;CA[UTF-8]PB[本因坊秀策])", "--unset header:CA"), "no longer declare"));
}

TEST_F(EditMeaning, DoesNotNestTheFoldersOfATemplate) {
  write("g/club/a.sgf", "(;DT[2020-05-01]EV[Cup]PB[ann])");
  EXPECT_EQ(files_after("--rename {year}/{date} g"), "g/club/2020/2020-05-01.sgf\n");
  EXPECT_EQ(files_after("--set date=2021 --rename {year}/{date} g/club/2020"), "g/club/2021/2021.sgf\n");
  files_after("--set date=2022-02 g");
  EXPECT_EQ(files_after("--rename {year}/{event}/{black} g"), "g/club/2022/Cup/ann.sgf\n");
  files_after("--set event=League g");
  EXPECT_EQ(files_after("--rename {year}/{event}/{black} g/"), "g/club/2022/League/ann.sgf\n");
}

TEST_F(EditMeaning, KeepsTheFoldersThatNoTemplateMade) {
  write("g/club/a.sgf", "(;EV[Cup]PB[ann])");
  write("g/bob.sgf", "(;EV[Cup]PB[bob])");
  EXPECT_EQ(files_after("--rename {event}/{black} g"), "g/Cup/bob.sgf\ng/club/ann.sgf\n");
}

TEST_F(EditMeaning, LeavesAFileInAFolderThatATemplateMayHaveMade) {
  write("g/pupils/2020-05-01.sgf", "(;DT[2020-05-01]EV[Cup])");
  for (const std::string path : {"g", "\"$PWD\"/g/*/*.sgf", "g/*/*.sgf"})
    EXPECT_EQ(files_after("--rename {event}/{date} " + path), "g/pupils/2020-05-01.sgf\n");
}

TEST_F(EditMeaning, DoesNotNestAfterEveryNameHasChanged) {
  write("g/ann/2020-05-01-bob.sgf", "(;DT[2020-05-01]PB[Anna]PW[Robert])");
  EXPECT_EQ(files_after("--rename {black}/{date}-{white} g"), "g/ann/2020-05-01-Robert.sgf\n");
}

TEST_F(EditMeaning, ReplacesAYearFolderThatIsNamedItself) {
  write("g/2020/b.sgf", "(;DT[2021-05-01])");
  EXPECT_EQ(files_after("--rename {year}/{date} g/2020"), "g/2021/2021-05-01.sgf\n");
}

TEST_F(EditMeaning, LeavesNoContradiction) {
  const std::string csa =
      "V2.2\nN+a\nN-b\n$START_TIME:2020/01/31 23:00:00\n$END_TIME:2020/02/01 01:00:00\nPI\n+\n+7776FU\n%TORYO\n"
      "'summary:toryo:a win:b lose\n'$END_TIME:2020/02/01 01:00:00\n";
  EXPECT_TRUE(contains(after("a.csa", csa, "--set black=Zed"), "'summary:toryo:Zed win:b lose\n"));
  EXPECT_TRUE(contains(after("a.csa", csa, "--set black=b --set white=a"), "'summary:toryo:b win:a lose\n"));
  EXPECT_TRUE(after("a.csa", csa, "--set date=2021-12-31")
                  .starts_with(replaced(replaced(csa, "2020/01/31", "2021/12/31"), "2020/02/01", "2022/01/01")));
  EXPECT_TRUE(
      contains(after("a.kifu", "開始日時：2002/05/01\n終了日時：2020/05/01\n1 ７六歩(77)\n", "--set date=2020-05-01"),
               "終了日時：2020/05/01\n"));
  EXPECT_TRUE(after("(;CA[US-ASCII]PB[a])", "--set black=京都").starts_with("(;CA[UTF-8]PB[京都])"));
}

/// For each line, one of the spellings between its bars.
std::string some_of(Random& random, const Strings& lines) {
  std::string text;
  for (const std::string& line : lines) {
    Strings choices;
    for (std::string_view rest = line; !rest.empty();) choices.emplace_back(take_field(rest, '|'));
    text += random.pick(choices);
  }
  return text;
}

/// By file name, the lines of a record in each dialect.
std::map<std::string, Strings> dialects() {
  const std::string players = "|PB[ann]PW[bob]|PB[ann(1729)]PW[青野]BR[3d]WR[1850]|PB[ann]BR[5级]WR[P9段]";
  const std::string moves = ";B[pd];W[dd])";
  return {
      {"plain.sgf",
       {"(;GM[1]CA[UTF-8]", players, "|RU[Japanese]|RU[Chinese]", "|KM[6.5]|KM[3.75]|KM[750]|KI[11]", "|TM[3h]PC[Edo]",
        "|RE[W+3.5]|RE[B+R]|RE[黑胜1又1/4子]", "|DT[1938-06-26,07-11]|DT[Spring]|RD[2001-02-03]TE[Relay]", moves}},
      {"fox.sgf",
       {"(;GM[1]", "AP[foxwq]|TC[3]TT[30]", players, "RU[Japanese]|RU[Chinese]", "KM[650]|KM[375]|KM[0]|KM[50]",
        "HA[0]|HA[2]AB[dp][pp]PL[B]", "RE[W+4.5]|RE[B+0.75]|RE[B+2]|RE[W+0]|RE[W+R]", "DT[2019-01-02]", moves}},
      {"ours.sgf",
       {"(;GM[1]CA[UTF-8]AP[kifu-tools:1]", players, "KM[7.5]KMX[375]|KM[3.75]", "RE[B+1.5]REX[B+0.75]|RE[B+0.25]",
        "DT[2001-12-30]DTX[30th Dec 2001]", "|TC[3]TT[30]RU[Chinese]", moves}},
      {"a.gib",
       {"\\HS\n", "|\\[GAMEBLACKNAME=ann (5K)\\]\n\\[GAMEWHITENAME=bob (3D)\\]\n", "|\\[GAMEDATE=2016- 3- 9\\]\n",
        "\\[GAMEINFOMAIN=GTIME:600-30-3,GRLT:0,ZIPSU:65,", "GONGJE:65|GONGJE:0", "\\]\n",
        "|\\[GAMETAG=C2016:03:09:10:00,I:bob,M:ann\\]\n", "\\HE\n\\GS\n", "INI 0 1 0\n|INI 0 1 2\n", "\\GE\n"}},
      {"a.ngf",
       {"Rated game\n19\n", "bob 5K\nann 7K*\n|bob\nann\n", "Seoul\n", "0\n|1\n", "0\n", "6\n|0\n",
        "20161225 [10:00]\n10\n", "Black wins by 14!\n|White wins by resignation!\n", "1\nPMABBEEEE\n"}},
      {"a.ugf",
       {"[Header]\nLang=UTF-8\nSize=19\n", "|Title=2016,Cup,1\n", "|Date=2016/12/25,10:00:00,,\n", "|Rule=JPN\n",
        "Hdcp=0,6.50\n", "Winner=B,7.50\n|Winner=W,C\n", "|PlayerB=ann,5k,,\nPlayerW=bob,2d,,\n",
        "[Data]\nEE,B1,1,0\n"}},
      {"a.kifu",
       {"|先手：青野 七段\n後手：bob(1500)\n|先手：ann\n先手段級：3級\n",
        "|開始日時：1999/01/01(金) 10:00\n|対局日：1999/01/01\n", "|棋戦：例会\n持ち時間：10分\n",
        "手合割：平手\n1 ７六歩(77)\n", "|2 投了\n|2 中断\n"}},
      {"a.ki2u", {"手合割：香落ち\n", "|下手：白川(3級)\n上手：青野七段\n", "|勝者：△\n結末：投了\n", "△３四歩\n"}},
      {"a.csa",
       {"V2.2\n", "|N+ann(1600)\nN-青野 七段\n", "|$START_TIME:2020/01/02 10:00:00\n$TIME_LIMIT:00:25+00\n",
        "PI\n+\n+7776FU\n", "|%TORYO\n"}},
      {"a.jkf",
       {R"({"header":{)", R"j(|"先手":"青野 七段","後手":"bob(1500)"|"対局日":"1999/01/01","場所":"東京")j",
        R"(},"moves":[{}]})"}},
  };
}

TEST_F(EditMeaning, ChangesNoOtherColumnInAnyDialect) {
  Random random{30};
  for (int round = 0; round < 12; ++round) {
    for (const auto& [name, lines] : dialects()) write(fmt::format("fresh/{}-{}", round, name), some_of(random, lines));
  }
  const std::map<std::string, Strings> values{{"black", {"Cho", "趙 治勲"}},
                                              {"white", {"Lee", "李]昌鎬"}},
                                              {"black_rank", {"4d", "初段"}},
                                              {"white_rank", {"1k", "九段"}},
                                              {"date", {"2003-04-05", "1900"}},
                                              {"event", {"Open", "名人戦"}},
                                              {"place", {"Kyoto", "京都"}},
                                              {"time_limit", {"900", "1800"}},
                                              {"winner", {"black", "white", "draw"}},
                                              {"komi", {"5.5", "0"}},
                                              {"rules", {"Chinese", "Japanese", "KataGo"}},
                                              {"handicap", {"3"}}};
  const std::multimap<std::string, std::string> parts{
      {"winner", "ending"}, {"winner", "margin"}, {"black_rank", "black_rating"}, {"white_rank", "white_rating"}};
  Strings all{"ending", "margin", "black_rating", "white_rating", "size", "moves", "errors", "start", "final", "hash"};
  for (const auto& [column, choices] : values) all.push_back(column);
  std::string info = "kifu-info --format jsonl g --columns path";
  for (const std::string& column : all) info += ',' + column;
  const Outcome first = run("cp -r fresh g; " + info);
  const Strings paths = first.column("path");
  ASSERT_EQ(paths.size(), 12 * dialects().size());
  std::map<std::string, Strings> before;
  for (const std::string& column : all) before[column] = first.column(column);

  const auto check = [&](const std::string& edited, const std::string& option) {
    const Outcome edit = run(fmt::format("rm -r g; cp -r fresh g; kifu-edit --write {} g", option));
    const Outcome now = run(info);
    EXPECT_NE(now.column(edited), before[edited]) << option;
    for (const std::string& column : all) {
      const auto [begin, end] = parts.equal_range(edited);
      const bool may_change =
          column == edited || std::any_of(begin, end, [&](const auto& part) { return part.second == column; });
      const Strings cells = now.column(column);
      for (std::size_t at = 0; at < paths.size(); ++at) {
        EXPECT_TRUE(cells.at(at) == before[column][at] ||
                    (may_change && contains(edit.out, fmt::format("{}: {}: ", paths[at], column))))
            << option << " changes " << column << " of " << read(paths[at]);
      }
    }
  };
  for (const auto& [column, choices] : values) {
    check(column, "--unset " + column);
    for (const std::string& value : choices) check(column, fmt::format("--set '{}={}'", column, value));
  }
}

}  // namespace
}  // namespace kifu::testing
