#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

class ManyThreads : public Sandbox {
 protected:
  /// A pipe is cut from start to end by one thread, and a file in stretches by many.
  void expect_as_from_a_pipe(const std::string& bytes, std::size_t games) const {
    write("games", bytes);
    for (const std::string command : {"kifu-lint --no-hints", "kifu-info --columns path,index,hash"}) {
      const Outcome piped = run("cat games | " + command + " --format jsonl -");
      EXPECT_EQ(piped.column("index").back(), std::to_string(games));
      for (const char* threads : {"1", "5"}) {
        const Outcome direct = run(command + " --format jsonl -j " + threads + " games | sed 's/\"games\"/\"-\"/'");
        EXPECT_TRUE(direct.out == piped.out) << command << " -j " << threads;
      }
    }
  }
};

TEST_F(ManyThreads, AStretchMayStartInAVariationOrInAQuotedGame) {
  const std::string quotes = repeated(R"( (;GM[1\]SZ[9\];B[aa\]))", 30);
  const std::string game = "(;GM[1]SZ[9]C[" + quotes + "];B[aa]" + repeated("(;W[bb];B[cc])\r\n", 40) + "(;W[aa]))\n";
  expect_as_from_a_pipe(repeated(game, 1000), 1000);
}

TEST_F(ManyThreads, ColumnsCountOnAlongOneLine) {
  const std::string game = "(;GM[1]SZ[9]CA[Shift_JIS]C[" + repeated("良い手です。", 100) + "];B[aa];W[aa])";
  expect_as_from_a_pipe(encoded(repeated(game, 300) + "\n" + repeated(game, 400), "CP932"), 700);
}

TEST_F(ManyThreads, AGameMayBeLongerThanAStretch) {
  const std::string small = "先手：甲\n1 ７六歩(77)\n*" + repeated("note ", 300) + "\n2 ３五歩(33)\n\n";
  const std::string large = "先手：乙\n1 ７六歩(77)\n" + repeated("*a long comment\n", 50'000) + "2 ３五歩(33)\n\n";
  expect_as_from_a_pipe(repeated(repeated(small, 200) + large, 2) + small, 403);
}

TEST_F(ManyThreads, FoldersThatAreListedAheadKeepTheirOrder) {
  Strings wanted;
  for (int number = 0; number < 1100; ++number) {
    wanted.push_back(fmt::format("in/{:04}{}.sgf", number, number % 50 == 7 ? "/deep/a" : ""));
    write(wanted.back(), bad_sgf);
  }
  write("in/0100-old/a.sgf", bad_sgf);
  for (const std::string threads : {"1", "5"}) EXPECT_EQ(lint_paths("--exclude '*-old' in -j " + threads), wanted);
}

}  // namespace
}  // namespace kifu::testing
