#include <fmt/format.h>

#include "base/strings.hpp"
#include "fuzz/exercise.hpp"
#include "support/files.hpp"
#include "support/random.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

class Edit : public Sandbox {
 protected:
  /// What the options make of a file with those bytes.
  std::string edited(const std::string& name, std::string_view bytes, const std::string& options) const {
    write(name, bytes);
    const Outcome outcome = run(fmt::format("kifu-edit --write {} {}", options, name));
    return outcome.status == 0 ? read(name) : outcome.err;
  }
};

TEST_F(Edit, ShowsItsChangesUntilToldToWrite) {
  write("a.sgf", "(;PB[Ann];B[aa])");
  const Outcome outcome = run("kifu-edit --set event=Cup --unset black --rename {event} a.sgf");
  EXPECT_EQ(outcome.out, "a.sgf: event: nothing -> 'Cup'\na.sgf: black: 'Ann' -> nothing\na.sgf -> Cup.sgf\n");
  EXPECT_EQ(run("cat *").out, "(;PB[Ann];B[aa])");
}

TEST_F(Edit, AddsAndRemovesHeadersAsEachFormatWritesThem) {
  const std::string options = "--set 'event=a]b' --set date=2001-02-03 --unset white --set black=Ann";
  EXPECT_EQ(edited("a.sgf", "(;PW [Bo]\r\nSZ[9];B[aa])", options), "(;\r\nSZ[9]EV[a\\]b]DT[2001-02-03]PB[Ann];B[aa])");
  EXPECT_EQ(edited("a.kifu", "開始日時：1999/01/01(金) 10:00\r\n上手：Bo\r\n手合割：香落ち\r\n1 ３四歩(33)", options),
            "開始日時：2001/02/03 10:00\r\n手合割：香落ち\r\n棋戦：a]b\r\n下手：Ann\r\n1 ３四歩(33)");
  EXPECT_EQ(edited("a.csa", "V2.2\nN-Bo\nPI\n+\n+7776FU\n", options),
            "V2.2\nN+Ann\n$EVENT:a]b\n$START_TIME:2001/02/03\nPI\n+\n+7776FU\n");
  EXPECT_EQ(edited("a.jkf", R"({"header": {"後手": "Bo"}, "moves": [{}]})", options),
            R"({"header": {"棋戦":"a]b","開始日時":"2001/02/03","先手":"Ann"}, "moves": [{}]})");
  EXPECT_EQ(edited("b.sgf", "(;RE[B+2.5]KM[5])", "--set winner=white --set komi=6.50 --set header:RO=2"),
            "(;RE[W+]KM[6.5]RO[2])");
}

TEST_F(Edit, ChangesNoOtherByteInAnyFormatOrEncoding) {
  struct Sample {
    const char* name;
    const char* charset;
    const char* black;
  };
  Random random{1};
  for (const auto& [name, charset, black] : {Sample{"even.sgf", "UTF-8", "GNU Go 甲"},
                                             {"collection.sgfs", "UTF-8", "GNU Go 甲"},
                                             {"even.kifu", "UTF-8", "Fairy-Stockfish 甲"},
                                             {"central-rook.ki2", "CP932", "Fairy-Stockfish 甲"},
                                             {"two-games.csa", "CP932", "Fairy-Stockfish 甲"},
                                             {"even.jkf", "UTF-8", "Fairy-Stockfish 甲"},
                                             {"tygem.gib", "CP949", "GNU Go 흑"},
                                             {"wbaduk.ngf", "GB18030", "GNU Go 黑"},
                                             {"pandanet.ugf", "CP932", "GNU Go 甲"}}) {
    const std::string text =
        run(fmt::format(R"(iconv -f {} -t UTF-8 "$SAMPLES/games/{}" | tr -d '\r')", charset, name)).out;
    for (const std::string_view encoding : {charset, "UTF-8", "UTF-16LE", "UTF-16BE", "GB18030"}) {
      if (encoding == "GB18030" && contains(name, "jkf")) continue;
      std::string player;
      for (int count = 1 + random.below(5); count > 0; --count)
        player += random.pick(Strings{"表", "江", "十", "x", "7", "Z"});
      const std::string start =
          encoding.starts_with("UTF-16") || (encoding == "UTF-8" && random.one_in(2)) ? "\uFEFF" : "";
      const std::string before = start + replaced(text, "\n", random.pick(Strings{"\n", "\r\n"}));
      const std::string options = fmt::format("--set black={} {}", player,
                                              encoding.starts_with("UTF") ? "" : "--encoding " + std::string{encoding});
      EXPECT_TRUE(edited(name, encoded(before, encoding.data()), options) ==
                  encoded(replaced(before, black, player), encoding.data()))
          << name << ' ' << encoding << ' ' << player;
    }
  }
}

TEST_F(Edit, RefusesWhatTheFileCannotHold) {
  EXPECT_TRUE(
      contains(edited("a.sgf", "(;CA[ISO-8859-1];B[aa])", "--set black=羽生"), "its charset, ISO-8859-1, cannot hold"));
  EXPECT_TRUE(contains(edited("a.kifu", "先手：A\n1 ７六歩(77)\n", "--set black=A/後手：B"), "error: not edited"));
  EXPECT_TRUE(contains(edited("b.kifu", "手合割：平手\n1 ７六歩(77)\n", "--set header:手合割=香落ち"),
                       "would change how the rest"));
  EXPECT_TRUE(contains(edited("a.usi", "position startpos\n", "--set event=Cup"), "cannot be edited in usi"));
  EXPECT_EQ(read("a.sgf") + read("a.kifu"), "(;CA[ISO-8859-1];B[aa])先手：A\n1 ７六歩(77)\n");
  const Outcome packed = run("tar cf a.tar a.sgf && kifu-edit --write --set event=Cup a.tar");
  EXPECT_EQ(packed.status, 1);
  EXPECT_TRUE(contains(packed.err, "a.tar!a.sgf: error: not edited: it lies in an archive"));
  for (const char* call : {"--set moves=3", "--set date=soon", "--set komi=x", "--set event", "--rename ../{black}",
                           "--rename {blak}", ""})
    EXPECT_EQ(run(fmt::format("kifu-edit {} a.sgf", call)).status, 2) << call;
}

TEST_F(Edit, SpellsPlayersFromATable) {
  write("names.csv", "\uFEFFlee sedol,\"Lee, Sedol\",\r\n\r\n羽生 善治,Habu\r\n");
  EXPECT_EQ(edited("a.sgf", "(;PB[LEE Sedol]PW[Lee])", "--aliases names.csv"), "(;PB[Lee, Sedol]PW[Lee])");
  EXPECT_EQ(edited("a.kifu", "後手：羽生善治 九段\n1 ７六歩(77)\n", "--aliases names.csv"),
            "後手：Habu 九段\n1 ７六歩(77)\n");
  write("names.csv", "a,b\nb,c\n");
  EXPECT_EQ(run("kifu-edit --aliases names.csv a.sgf").err,
            "kifu-edit: names.csv:2: 'b' would become 'c', but line 1 makes it 'b'\n");
}

TEST_F(Edit, GivesSafeNamesAndReplacesNoFile) {
  int count = 0;
  for (const char* name : {"../../up", "CON", "a:b?.", "ann", "Ann", "-rf", "", "ANN"})
    write(fmt::format("g/{}.sgf", ++count), fmt::format("(;PB[{}]C[{}])", name, count));
  write("g/ann.sgf", "not a record");
  const std::string names =
      "ANN-4.sgf\nAnn-3.sgf\n_._.._up.sgf\n_CON.sgf\n_rf.sgf\na_b__.sgf\nann-2.sgf\nann.sgf\nunknown.sgf\n";
  for (int round = 0; round < 2; ++round)
    EXPECT_EQ(run("kifu-edit --write --rename {black} g >/dev/null; LC_ALL=C ls -A g").out, names);
  EXPECT_EQ(read("g/ann.sgf"), "not a record");
  const std::string convert = "kifu-convert --to sgf --force --name 'x/{komi}' -d out g; ls out/x | wc -l";
  for (int round = 0; round < 2; ++round) EXPECT_EQ(run(convert).out, "8\n");
}

TEST_F(Edit, MakesASafeNameOfAnyText) {
  Random random{1};
  const std::string right_to_left_override{'\xE2', '\x80', '\xAE'};
  const Strings pieces{"{black}",
                       "/",
                       ".",
                       "..",
                       " ",
                       "-",
                       "\\",
                       "\n",
                       "\x1B",
                       "\xFF",
                       right_to_left_override,
                       "nul",
                       "{",
                       "}",
                       ",",
                       "\"",
                       repeated("長", 70)};
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (int count = random.below(7); count > 0; --count) text += random.pick(pieces);
    EXPECT_EQ(exercise(text, "names"), "") << text;
  }
}

TEST_F(Edit, LeavesEveryGameWhenItIsKilledOrFails) {
  for (int count = 0; count < 120; ++count)
    write(fmt::format("fresh/{}.sgf", count),
          fmt::format("(;PB[p{}]PW[w{}]C[{}];B[aa])", count % 7, count, repeated("x", 3000)));
  const std::string players = "kifu-info --format csv --columns white,errors g | sort";
  const std::string before = run("cp -r fresh g; " + players).out;
  const std::string edit = "kifu-edit --write --set event=Cup --rename {black} g";
  Random random{1};
  for (int round = 0; round < 8; ++round) {
    run(fmt::format("rm -r g; cp -r fresh g; (timeout -s KILL 0.{:03} {}; true) 2>/dev/null",
                    5 + random.below(round * 40 + 1), edit));
    EXPECT_EQ(run(players).out, before);
  }
  EXPECT_EQ(run("rm -r g; cp -r fresh g; ulimit -f 1; " + edit + " 2>/dev/null").status, 2);
  EXPECT_EQ(run("diff -r fresh g").status, 0);
}

}  // namespace
}  // namespace kifu::testing
