#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "bench/random_games.hpp"
#include "board/shogi/notation.hpp"
#include "board/shogi/resolve.hpp"
#include "support/files.hpp"
#include "support/read.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

/// `B[pd]`, or in shogi `7g7f`.
Strings moves_of_random_game(GameKind game, Random& random) {
  const bool is_go = game == GameKind::go;
  const std::string text = is_go ? random_sgf_game(random) : random_usi_game(random);
  Strings moves;
  for (std::string_view rest = std::string_view{text}.substr(is_go ? text.find("\n;") + 2 : 24); !rest.empty();)
    moves.emplace_back(take_field(rest, is_go ? ';' : ' ').substr(0, 5));
  if (!is_go) moves.pop_back();
  return moves;
}

std::string sgf_of(const Strings& moves, const std::string& root = "") {
  return fmt::format("(;SZ[19]{};{})\n", root, fmt::join(moves, ";"));
}
std::string usi_of(const Strings& moves) { return fmt::format("position startpos moves {}\n", fmt::join(moves, " ")); }

Strings first_of(Strings moves, std::size_t count) {
  moves.resize(std::min(count, moves.size()));
  return moves;
}

Strings mirrored(Strings moves) {
  for (std::string& move : moves) std::swap(move[2], move[3]);
  return moves;
}

class Copies : public Sandbox {
 protected:
  Random random_{1};
  Strings go_ = moves_of_random_game(GameKind::go, random_);
  Strings shogi_ = moves_of_random_game(GameKind::shogi, random_);

  /// `path:relation`
  Strings copies_in(const std::string& paths) const {
    const Outcome outcome = run("kifu-diff --copies --format jsonl " + paths);
    Strings rows = outcome.column("path");
    for (std::size_t index = 0; index < rows.size(); ++index) rows[index] += ':' + outcome.column("relation")[index];
    return rows;
  }
};

TEST_F(Copies, AreFoundWithTheirRelations) {
  write("g/a.sgf", sgf_of(first_of(mirrored(go_), 140)));
  write("g/b.sgf", sgf_of(go_, "PB[Ann]C[a]C[b]C[c]"));
  Strings moves = go_;
  moves.insert(moves.end(), {"B[]", "W[]"});
  write("g/c.sgf", sgf_of(moves));
  std::swap((moves = go_)[10], moves[12]);
  write("g/d.sgf", sgf_of(mirrored(moves)));
  moves = go_;
  moves.erase(moves.begin() + 2, moves.begin() + 4);
  write("g/e.sgf", sgf_of(moves));
  write("g/other.sgf", sgf_of(moves_of_random_game(GameKind::go, random_)));
  EXPECT_EQ(copies_in("g"),
            (Strings{"g/b.sgf:best", "g/a.sgf:shorter", "g/c.sgf:same", "g/d.sgf:reordered", "g/e.sgf:altered"}));
  EXPECT_EQ(copies_in("g/b.sgf ./g/b.sgf"), Strings{});
}

TEST_F(Copies, PreferALegalRecordToALongerOne) {
  Strings lost = shogi_;
  lost.erase(lost.begin(), lost.begin() + 2);
  write("a.usi", usi_of(lost));
  write("b.usi", usi_of(first_of(shogi_, 75)));
  run("kifu-convert --to ki2 b.usi -o b.ki2");
  EXPECT_EQ(copies_in("a.usi b.ki2"), (Strings{"b.ki2:best", "a.usi:altered"}));
}

TEST_F(Copies, AreNotGamesThatShareAnOpeningOrAnAnswer) {
  const Strings other = moves_of_random_game(GameKind::shogi, random_);
  for (const auto& [name, length] : {std::pair{"g/a.usi", 53}, {"g/b.usi", 70}}) {
    Strings moves = first_of(shogi_, 50);
    moves.insert(moves.end(), other.begin() + length - 20, other.begin() + length + length - 70);
    write(name, usi_of(moves));
  }
  write("g/c.usi", usi_of(first_of(shogi_, 80)));
  write("g/p.sgf", "(;AB[ca][cb]AW[ba];B[aa];W[ab];B[bb])(;AB[ca][cb][cc]AW[ba];B[aa];W[ab];B[bb])");
  write("g/s.sgf", sgf_of(first_of(go_, 20), "PB[Ann]") + sgf_of(first_of(go_, 20), "PB[Bo]") + "(;)(;)");
  write("h/t.sgf", sgf_of(first_of(mirrored(go_), 15), "DT[2001]") + sgf_of(first_of(go_, 13)));
  EXPECT_EQ(copies_in("h"), Strings{});
  EXPECT_EQ(copies_in("g"), Strings{});
  // A fragment that could be the start of two games does not make them one.
  write("g/d.usi", usi_of(first_of(shogi_, 50)));
  EXPECT_EQ(copies_in("g").size(), 2U);
}

TEST_F(Copies, ThatDisagreeAreFindings) {
  write("a.sgf", sgf_of(go_, "KM[6.5]RE[B+R]"));
  write("b.sgf", sgf_of(first_of(mirrored(go_), 150)));
  write("c.sgf", sgf_of(mirrored(go_), "KM[5.5]RE[W+R]"));
  write("d.sgf", sgf_of(go_, "RE[W+R]C[kifu-lint: allow conflicting-copy]"));
  const std::string lint = "kifu-lint --only conflicting-copy --format jsonl ";
  EXPECT_EQ(run(lint + ".").column("message"),
            Strings{"this is a copy of ./a.sgf, but the result is a win for white here and a win for black there; the "
                    "komi is 5.5 here and 6.5 there"});
  EXPECT_EQ(run(lint + "c.sgf --against a.sgf").column("path"), Strings{"c.sgf"});
  Strings moves = go_;
  std::swap(moves[10], moves[12]);
  write("e.sgf", sgf_of(moves));
  EXPECT_TRUE(contains(run(lint + "a.sgf e.sgf").out, "but move 11 is "));
}

TEST_F(Copies, DifferInHeadersMovesAndNotes) {
  write("a.sgf", "(;SZ[9]PB[Ann]KM[6.5];B[cc];W[gg]C[Solid.];B[gc];W[cg];B[ee];W[eg];B[ec](;W[ce])(;W[ge];B[he]))");
  write("b.sgf", "(;SZ[9]PB[Anne]KM[6.50];B[gc];W[cg]C[Solid.];B[ee];W[gg];B[cc];W[eg];B[ec];W[ge]TR[ec]C[Big.])");
  const Outcome outcome = run("kifu-diff a.sgf b.sgf");
  EXPECT_EQ(outcome.status, 1);
  for (const char* part :
       {"turned to lie as A does", "*  PB      Ann  Anne\n", "   KM      6.5  6.5\n",
        "part at move 3, where A plays G7 and B plays E5", "meet again at move 6, in the same position",
        "Only in A:\n  variation at move 8: G5 H5\n", "  comment at move 8: Big.\n", "mark at move 8: TR[ec]"})
    EXPECT_TRUE(contains(outcome.out, part)) << part << '\n' << outcome.out;
  EXPECT_FALSE(contains(outcome.out, "Solid"));
  EXPECT_EQ(run("kifu-diff --format jsonl a.sgf b.sgf").column("same"), Strings{"false"});
  EXPECT_EQ(run("kifu-diff /dev/null a.sgf").out, "Only in B: a.sgf\n");
  EXPECT_EQ(run("kifu-diff a.sgf missing.sgf").status, 2);
  EXPECT_EQ(run("kifu-diff a.sgf").status, 2);
  EXPECT_EQ(run("kifu-diff --player nobody a.sgf a.sgf").status, 2);
}

TEST_F(Copies, AreTheSameAfterAConversionThatKeepsAll) {
  for (const std::string& file : project_files("sample_records/games")) {
    const bool is_go = contains_any(file, {".sgf", ".gib", ".ngf", ".ugf"});
    if (contains(file, "two-games")) continue;
    const std::string copy = is_go ? "copy.sgf" : "copy.kifu";
    const Outcome outcome =
        run(fmt::format("kifu-convert --orient --force -o {1} '{0}' && kifu-diff '{0}' {1}", file, copy));
    EXPECT_EQ(outcome.status, 0) << outcome.out;
  }
  EXPECT_EQ(
      run(R"(kifu-diff "$SAMPLES/games/two-games.usi#1" "$SAMPLES/games/even.kifu" --format jsonl)").column("parting"),
      Strings{"null"});
}

TEST_F(Copies, MergeOnTheBestAndKeepBothValues) {
  write("a.sgf", sgf_of(go_, "PB[Ann]KM[?]RE[B+R]C[one]C[two]EV[Cup]RO[1]"));
  Strings moves = first_of(mirrored(go_), 150);
  moves[0] += "LB[ab:A]";
  write("b.sgf", sgf_of(moves, "AP[foxwq]PB[An]PW[Bo]KM[375]RE[W+R]"));
  const Outcome outcome = run("kifu-convert --merge -o m.sgf b.sgf a.sgf");
  EXPECT_TRUE(contains(outcome.err, "b.sgf:1:1: warning: PB is 'An' here and 'Ann' in the merged record"))
      << outcome.err;
  EXPECT_EQ(run("kifu-info --format csv --columns black,white,komi,winner,moves m.sgf").out,
            "black,white,komi,winner,moves\nAnn,Bo,7.5,black,210\n");
  for (const char* part : {"PB: An (from b.sgf)", "RE: W+R (from b.sgf)", "LB[ba:A]"})
    EXPECT_TRUE(contains(read("m.sgf"), part)) << part;
}

TEST_F(Copies, MergeTimesAndEndingsInShogi) {
  run(R"(cp "$SAMPLES/games/even.kifu" a.kifu && kifu-convert --to usi a.kifu | sed 's/ resign//' > b.usi)");
  run("kifu-convert --to csa a.kifu > a.csa; kifu-convert --to kifu b.usi > b.kifu; seq -f '*line %g' 200 >> b.kifu");
  EXPECT_EQ(run("kifu-convert --merge -o m.kifu a.csa b.kifu && kifu-lint --fail-on warning m.kifu").status, 0);
  const ReadGame merged = read_one(read("m.kifu"));
  const ReadGame timed = read_one(read("a.csa"));
  EXPECT_TRUE(std::ranges::equal(std::span{merged.times}.first(69), std::span{timed.times}.first(69)));
  EXPECT_EQ(merged.result, "black resignation");
  EXPECT_TRUE(contains(read("m.kifu"), "line 200"));
}

/// A copy with one of the usual faults, or none.
Strings damaged(Strings moves, GameKind game, Random& random) {
  const auto at = static_cast<std::size_t>(random.below(static_cast<int>(moves.size()) - 8));
  switch (random.below(5)) {
    case 0: return first_of(moves, moves.size() * 3 / 4);
    case 1: std::swap(moves[at], moves[at + 2]); break;
    case 2:
      moves.erase(moves.begin() + static_cast<std::ptrdiff_t>(at), moves.begin() + static_cast<std::ptrdiff_t>(at) + 2);
      break;
    case 3:
      if (game == GameKind::go) moves.insert(moves.end(), {"B[]", "W[]"});
      break;
    default: break;
  }
  return moves;
}

/// Each line of play from the start, and each comment after the line that it belongs to.
std::set<std::string> holdings_of(const ReadGame& game) {
  Strings lines{""};
  for (const std::string& node : game.tree) {
    const std::string move = node.substr(node.find(':') + 1);
    lines.push_back(lines.at(std::stoul(node)) + (move.size() > 1 || is_upper(move[0]) ? move : ""));
  }
  std::set<std::string> holdings{lines.begin(), lines.end()};
  for (const std::string& property : game.properties) {
    for (std::size_t at = property.find("note"); at != npos; at = property.find("note", at + 1))
      holdings.insert(lines.at(std::stoul(property)) + property.substr(at, 9));
  }
  return holdings;
}

std::string commented_sgf(Strings moves, int copy, Random& random) {
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (random.one_in(20)) moves[index] += fmt::format("C[note{}-{:03}]", random.one_in(2) ? copy : 9, index);
  }
  const auto fork = moves.begin() + 1 + random.below(100);
  return fmt::format("(;PB[name{}];{}(;{})(;{}[{}a];C[note{}-var]))", random.below(2),
                     fmt::join(moves.begin(), fork, ";"), fmt::join(fork, moves.end(), ";"), (*fork)[0],
                     go::sgf_letter(copy), copy);
}

std::string commented_jkf(const Strings& moves, int copy, Random& random) {
  std::string text = fmt::format(R"({{"header":{{"先手":"name{}"}},"moves":[{{}})", random.below(2));
  shogi::Position position = shogi::even_start();
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const shogi::Move move = resolve(position, shogi::parse_usi_move(moves[index]).value()).move;
    if (move.kind == shogi::Kind::none) break;
    const std::string from =
        move.is_drop() ? "" : fmt::format(R"("from":{{"x":{},"y":{}}},)", move.from.file(), move.from.rank());
    const std::string note = random.one_in(20) ? fmt::format(R"("comments":["note{}-{:03}"],)", copy, index) : "";
    text +=
        fmt::format(R"(,{{{}"move":{{"color":{},{}"to":{{"x":{},"y":{}}},"piece":"{}"{}}}}})", note, index % 2, from,
                    move.to.file(), move.to.rank(), names_of(move.kind).csa, move.promotes ? R"(,"promote":true)" : "");
    position.force(move, false);
  }
  return text + "]}";
}

TEST_F(Copies, MergeWithEveryMoveAndCommentAndThenSettle) {
  int groups = 0;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    Random random{seed};
    const GameKind game = seed % 2 == 0 ? GameKind::go : GameKind::shogi;
    const std::string format = game == GameKind::go ? "sgf" : "jkf";
    const Strings moves = moves_of_random_game(game, random);
    run("rm -rf g m again");
    Strings copies;
    for (int copy = 0; copy < 3; ++copy) {
      const Strings own = damaged(moves, game, random);
      copies.push_back(game == GameKind::go ? commented_sgf(own, copy, random) : commented_jkf(own, copy, random));
      write(fmt::format("g/{}.{}", copy, format), copies.back());
    }
    const Outcome outcome = run(fmt::format("kifu-convert --merge --to {} -d m g && cat m/*", format));
    if (!contains(outcome.err, "2 merged")) continue;
    ++groups;
    const std::set<std::string> merged = holdings_of(read_one(outcome.out));
    for (const std::string& copy : copies)
      EXPECT_TRUE(std::ranges::includes(merged, holdings_of(read_one(copy)))) << seed;
    EXPECT_EQ(run(fmt::format("kifu-convert --merge --to {} -d again g m && cat again/*", format)).out, outcome.out)
        << seed;
  }
  EXPECT_GE(groups, 28);
}

TEST_F(Copies, OfABookSplitIntoItsProblems) {
  write("book.sgf", "(;SZ[9]GN[Book](;AB[aa]AW[ba]C[one];B[bb](;W[ca])(;W[cb]))(;AB[ii]C[two];W[hi]))");
  EXPECT_EQ(run("kifu-convert --split-variations --split --to sgf -d out book.sgf").status, 0);
  EXPECT_EQ(run("kifu-info --format csv --columns path,header:GN,header:C,nodes out").out,
            "path,header:GN,header:C,nodes\nout/book-2.sgf,Book,two,1\nout/book.sgf,Book,one,3\n");
}

TEST_F(Copies, AreNotTwoShortGamesWhoseNamesCannotBeCompared) {
  write("a.sgf", "(;PB[Ann]PW[Bob];B[pd];W[dp])(;CA[UTF-8]PB[井山]PW[山下];B[pd];W[dp])");
  EXPECT_EQ(run("kifu-convert --merge --to sgf a.sgf | grep -c 'PB\\['").out, "2\n");
}

TEST_F(Copies, ComeToLieTheSameWay) {
  for (const char* game : {"(;B[cp]TR[cp:dq]LB[cp:cp];W[qd])", "(;B[dc]TR[cc:dd]LB[dc:cp];W[pq])"}) {
    write("a.sgf", game);
    const std::string turned = run("kifu-convert --orient --to sgf a.sgf").out;
    EXPECT_TRUE(contains(turned, "TR[pc:qd]LB[qd:cp]") && contains(turned, "B[qd];W[cp]")) << turned;
  }
}

TEST_F(Copies, BecomeOneArchiveAsTheManualSays) {
  const std::vector<Outcome> outcomes = run_manual("docs/collections.md");
  ASSERT_GE(outcomes.size(), 7U);
  EXPECT_TRUE(contains(outcomes[1].err, "Found 2 groups with 5 records")) << outcomes[1].err;
  EXPECT_EQ(run("find archive -type f | sort").out,
            "archive/2026/2026-12-01 Example Black - Example White.sgf\n"
            "archive/2026/2026-12-25 GNU Go A - GNU Go B-2.sgf\narchive/2026/2026-12-25 GNU Go A - GNU Go B.sgf\n"
            "archive/2026/2026-12-27 Ann - Bob.sgf\n");
  EXPECT_TRUE(contains(outcomes[4].out, "PC      -")) << outcomes[4].out;
  EXPECT_EQ(run("git status --short archive | cut -c1-2").out, " M\n??\n");
  EXPECT_TRUE(contains(outcomes.back().out, "69 move times")) << outcomes.back().out;
}

}  // namespace
}  // namespace kifu::testing
