#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "support/random.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

/// Legal moves that differ with the seed. No two stones touch.
Strings go_moves(std::uint32_t seed, int count) {
  Strings points;
  for (char x = 'a'; x <= 's'; x += 2) {
    for (char y = 'a'; y <= 's'; y += 2) points.push_back({x, y});
  }
  Random random{seed};
  Strings moves;
  for (int number = 0; number < count; ++number) {
    const auto point = points.begin() + random.below(static_cast<int>(points.size()));
    moves.push_back(fmt::format(";{}[{}]", number % 2 == 0 ? 'B' : 'W', *point));
    points.erase(point);
  }
  return moves;
}

std::string sgf(const std::string& headers, const Strings& moves) {
  std::string text = "(;GM[1]SZ[19]" + headers;
  for (const std::string& move : moves) text += move;
  return text + ")\n";
}

class ArchiveImport : public Sandbox {
 protected:
  Outcome import(const std::string& arguments) const { return run("kifu-convert --merge --into archive " + arguments); }
  std::string snapshot() const { return run("find archive -type f | sort | xargs -d '\\n' md5sum").out; }
  std::size_t count_games(const std::string& path) const {
    return run("kifu-info --format jsonl " + path).column("path").size();
  }

  const std::string headers_ = "PB[Ann]PW[Bob]DT[2020-01-02]RE[B+R]";
  const Strings moves_ = go_moves(1, 60);
};

TEST_F(ArchiveImport, AddsAHeaderAndLeavesTheRestOfTheFile) {
  const std::string neighbour = sgf("PB[Cy]", go_moves(2, 40));
  write("archive/old.sgf", neighbour + sgf("\r\n  " + headers_ + "\r\n", moves_) + neighbour);
  write("new/1.sgf", sgf("PC[Kyoto]" + headers_, moves_));
  const std::string before = read("archive/old.sgf");
  EXPECT_EQ(import("--dry-run new").out, "archive/old.sgf#2 gains 1 header from new/1.sgf\n");
  EXPECT_EQ(read("archive/old.sgf"), before);
  EXPECT_EQ(import("new").status, 0);
  std::string after = read("archive/old.sgf");
  ASSERT_TRUE(contains(after, "PC[Kyoto]"));
  EXPECT_EQ(after.erase(after.find("PC[Kyoto]"), 9), before);
}

TEST_F(ArchiveImport, WritesNothingInADryRun) {
  write("new/1.sgf", sgf(headers_, moves_));
  EXPECT_EQ(import("--dry-run new").out, "archive/1.sgf is new, from new/1.sgf\n");
  EXPECT_NE(run("test -e archive").status, 0);
}

TEST_F(ArchiveImport, LetsAGameGoOnWhereItStopped) {
  const std::string start = "先手：甲\n後手：乙\n手数----指手--\n";
  write("whole.usi", "position startpos moves 7g7f 3c3d 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d 8e8f 8g8f 8b8f\n");
  const std::string whole = run("kifu-convert --to kifu whole.usi | grep '^ *[0-9]'").out;
  write("new/1.kifu", start + whole + "15 投了\n");
  write("old.kifu", start + whole.substr(0, whole.find("13 ")) + "13 中断\n");
  run("mkdir archive && kifu-convert -o archive/old.kif old.kifu");
  EXPECT_EQ(import("new").status, 0);
  EXPECT_EQ(run("kifu-info --quiet --format csv --columns moves,ending,winner,encoding archive").out,
            "moves,ending,winner,encoding\n14,resignation,white,CP932\n");
  const std::string once = snapshot();
  EXPECT_EQ(import("new old.kifu").status, 0);
  EXPECT_EQ(snapshot(), once);
}

TEST_F(ArchiveImport, SaysWhatAFileCannotHoldAndLeavesIt) {
  write("archive/old.csa", "PI\n+\n+7776FU\n-3334FU\n");
  write("new/1.kifu", "手数----指手--\n1 ７六歩(77)\n2 ３四歩(33)\n\n変化：2手\n2 ８四歩(83)\n");
  const std::string before = snapshot();
  const Outcome outcome = import("new");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.err, "csa cannot hold")) << outcome.err;
  EXPECT_EQ(snapshot(), before);
}

TEST_F(ArchiveImport, KeepsACleanRecordCleanInEitherOrder) {
  Strings faulty = moves_;
  faulty[30] = moves_[10];
  write("clean/1.sgf", sgf(headers_, moves_));
  write("faulty/1.sgf", sgf(headers_, faulty));
  for (const auto& [first, second] : {std::pair{"clean", "faulty"}, {"faulty", "clean"}}) {
    run("rm -rf archive");
    import(first);
    EXPECT_EQ(import(second).status, 0);
    EXPECT_EQ(run("kifu-lint archive").status, 0);
    const std::string hash = "kifu-info --quiet --format csv --columns hash ";
    EXPECT_EQ(run(hash + "archive").out, run(hash + "clean").out);
    EXPECT_EQ(run("kifu-info --format jsonl archive").column("nodes"), Strings{"90"});
  }
}

TEST_F(ArchiveImport, TakesARecordWithoutMovesOnce) {
  write("new/1.sgf", sgf("PB[Ann]PW[Bob]RE[B+F]", {}));
  import("new");
  run("mv archive/1.sgf archive/forfeit.sgf");
  EXPECT_EQ(import("new").status, 0);
  EXPECT_EQ(count_games("archive"), 1U);
}

TEST_F(ArchiveImport, KeepsARepeatedHeaderAtTheFirstImport) {
  write("new/1.sgf", sgf("RO[Second]RO[Final]", moves_));
  import("new");
  EXPECT_TRUE(contains(read("archive/1.sgf"), "Final"));
  EXPECT_EQ(import("new").out, "");
}

TEST_F(ArchiveImport, AVagueOrMergedRecordJoinsNoTwoGames) {
  write("lee.sgf", sgf("PB[Lee]PW[Bob]GN[a]EV[b]RO[1]", moves_));
  write("one.sgf", sgf("PB[Lee Ann]PW[Bob]DT[2020-01-01]", moves_));
  write("other.sgf", sgf("PB[Lee Cy]PW[Bob]DT[2022-05-05]", moves_));
  write("between.sgf", sgf("PB[Lee Cy]PW[Bob]DT[2020-01-01]", moves_));
  run("kifu-convert --merge -o out.sgf lee.sgf one.sgf other.sgf");
  EXPECT_EQ(count_games("out.sgf"), 2U);
  for (const char* download : {"between.sgf", "one.sgf", "other.sgf"}) import(download);
  EXPECT_EQ(count_games("archive"), 2U);
}

TEST_F(ArchiveImport, WhatWasDroppedOnceFailsNoLaterImport) {
  write("new/1.kifu", "手数----指手--\n1 ７六歩(77)\n2 ３四歩(33)\n\n変化：2手\n2 ８四歩(83)\n");
  EXPECT_EQ(import("--to csa new").status, 0);
  EXPECT_EQ(import("--to csa new").status, 0);
}

TEST_F(ArchiveImport, MergingKeepsTheBetterValueWithoutAConflict) {
  write("a.sgf", sgf("PB[Ann]PW[?]DT[1968]RE[B+]PC[Kyoto]", moves_));
  write("b.sgf", sgf("PB[Black]PW[Bob]DT[1968-08-12]RE[B+2.5]", moves_));
  const Outcome outcome = run("kifu-convert --merge --strict --to sgf a.sgf b.sgf");
  for (const char* header : {"PB[Ann]", "PW[Bob]", "DT[1968-08-12]", "RE[B+2.5]"})
    EXPECT_TRUE(contains(outcome.out, header)) << outcome.out;
  EXPECT_FALSE(contains(outcome.out, "(from") || contains(outcome.err, "warning")) << outcome.err;
}

TEST_F(ArchiveImport, EveryToolFindsTheSameCopiesAmongManyGamesWithOneLine) {
  std::string games = sgf("RE[B+R]", go_moves(1, 8));
  for (int number = 0; number < 100; ++number)
    games += sgf(fmt::format("PB[bot{}]PW[x]DT[{}]RE[B+R]", number, 1900 + number), go_moves(1, 8));
  write("a.sgf", games);
  write("b.sgf", games);
  EXPECT_EQ(lint_paths("--only duplicate-game a.sgf b.sgf").size(), 102U);
  const Strings groups = run("kifu-diff --copies --format jsonl a.sgf b.sgf").column("group");
  EXPECT_EQ(groups.size(), 202U);
  EXPECT_EQ(std::set(groups.begin(), groups.end()).size(), 100U);
  run("kifu-convert --merge -o out.sgf a.sgf b.sgf");
  EXPECT_EQ(count_games("out.sgf"), 100U);
}

TEST_F(ArchiveImport, MergesHundredsOfCopiesWithAllThatEachHolds) {
  std::string games;
  for (int number = 0; number < 200; ++number) games += sgf(fmt::format("GN[copy {0}]C[note {0}.]", number), moves_);
  write("a.sgf", games);
  ASSERT_EQ(run("kifu-convert --merge --strict -o once.sgf a.sgf").status, 0);
  EXPECT_EQ(count_games("once.sgf"), 1U);
  for (int number = 0; number < 200; ++number) EXPECT_TRUE(contains(read("once.sgf"), fmt::format("note {}.", number)));
  EXPECT_EQ(run("kifu-convert --merge --to sgf a.sgf once.sgf").out, read("once.sgf"));
}

TEST_F(ArchiveImport, ABaselineOfConflictsHoldsInAnyOrder) {
  write("a.sgf", sgf("RE[B+R]", moves_));
  write("b.sgf", sgf("RE[B+R]PC[Kyoto]", moves_));
  write("c.sgf", sgf("RE[W+R]", moves_));
  const std::string lint = "kifu-lint --only conflicting-copy --fail-on warning ";
  run(lint + "--write-baseline known a.sgf b.sgf c.sgf");
  EXPECT_EQ(run(lint + "--baseline known c.sgf b.sgf a.sgf").status, 0);
  write("d.sgf", sgf("RE[0]", moves_));
  EXPECT_EQ(run(lint + "--baseline known d.sgf a.sgf b.sgf c.sgf").status, 1);
}

/// A copy that may lack headers, have vague ones, stop early, lie turned, have a wrong move or bring a comment.
std::string imperfect_copy(int game, int download, Random& random) {
  Strings moves = go_moves(static_cast<std::uint32_t>(100 + game), 70 + game);
  if (random.one_in(4)) moves[25] = ";W[bb]";
  if (random.one_in(3)) moves[static_cast<std::size_t>(download)] += fmt::format("C[note {}]", download);
  if (random.one_in(3)) moves.resize(moves.size() - static_cast<std::size_t>(random.below(20)));
  if (random.one_in(3)) {
    for (std::string& move : moves) std::swap(move[3], move[4]);
  }
  const auto either = [&random](const std::string& exact, const char* vague) {
    return random.pick(Strings{exact, exact, vague, ""});
  };
  std::string headers = either(fmt::format("PB[black{}]", game), "PB[?]");
  headers += either(fmt::format("DT[2020-03-{}]", 10 + game), "DT[2020]");
  headers += either("RE[B+2.5]", "RE[B+]");
  return sgf(headers + either("PC[Kyoto]", ""), moves);
}

TEST_F(ArchiveImport, AnyOrderOfDownloadsGivesTheSameArchive) {
  // The headers, every line of play and every comment, however the tree lies and is ordered.
  const std::string content =
      "kifu-convert --quiet --to sgf archive | grep -o 'note [0-9]' | sort; "
      "kifu-info --quiet --format csv --columns black,date,winner,margin,place,errors archive | sort; "
      "kifu-tag --quiet --format jsonl archive | grep -o '\"move\":[0-9]*\\|\"height\":[0-9]*' | paste - - | sort -u";
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    Random random{seed};
    run("rm -rf d?");
    Strings downloads{"d0", "d1", "d2", "d3"};
    for (int game = 0; game < 12; ++game) {
      for (int download = 0; download < 4; ++download) {
        if (download == game % 4 || random.one_in(2))
          write(fmt::format("d{}/{}.sgf", download, game), imperfect_copy(game, download, random));
      }
    }
    std::set<std::string> contents;
    for (int order = 0; order < 3; ++order) {
      run("rm -rf archive");
      std::ranges::rotate(downloads, downloads.begin() + 1 + random.below(3));
      std::swap(downloads[0], downloads[static_cast<std::size_t>(random.below(4))]);
      for (const std::string& download : downloads) ASSERT_EQ(import(download).status, 0) << seed;
      EXPECT_EQ(count_games("archive"), 12U) << seed;
      contents.insert(run(content).out);
      const std::string before = snapshot();
      for (const std::string& download : downloads) EXPECT_EQ(import(download).status, 0) << seed;
      EXPECT_EQ(snapshot(), before) << seed;
    }
    EXPECT_EQ(*contents.begin(), *contents.rbegin()) << seed;
  }
}

}  // namespace
}  // namespace kifu::testing
