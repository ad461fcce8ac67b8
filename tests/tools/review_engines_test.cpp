#include <gmock/gmock.h>

#include <cstdlib>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

/// It thinks that 1c1d loses, and dies at the sight of 9g9f.
class ReviewWithEngine : public Sandbox {
 protected:
  ReviewWithEngine() {
    write("engine.sh", R"(echo started >> starts
while read -r line; do
  case $line in
    usi) echo "id name Script"; echo usiok ;;
    isready) echo readyok ;;
    position*9g9f*) echo "my last words" >&2; exit 1 ;;
    position*1c1d) score=900 move=5g5f ;;
    position*7g7f | position*1g1f) score=0 move=5c5d ;;
    position*) score=0 move=5g5f ;;
    "go nodes 100") echo "bestmove resign" ;;
    go*) echo go >> searches; sleep 0.05; echo "info depth 1 nodes 10 score cp $score pv $move"; echo "bestmove $move" ;;
    quit) exit ;;
  esac
done
)");
    write("games/a.usi", "position startpos moves 7g7f 1c1d\n");
  }
  Outcome review(const std::string& options) const {
    return run("kifu-review games --engine 'sh engine.sh' --nodes 10 --format jsonl " + options);
  }
};

TEST_F(ReviewWithEngine, CountsWhatTheEngineDidNotReview) {
  write("games/0.usi", "position startpos moves 9g9f 1c1d\n");
  write("games/b.sgf", good_sgf);
  const Outcome outcome = review("");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.column("best"), Strings{"5c5d"});
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("my last words"), HasSubstr("gave up on 1 game"), HasSubstr("did not see 1 game")));
}

TEST_F(ReviewWithEngine, SharesTheGamesOfOneFileAmongEngines) {
  write("games/a.usi", "position startpos moves 7g7f 1c1d\nposition startpos moves 1g1f 1c1d\n");
  const Outcome two = review("-j 2");
  EXPECT_EQ(read("starts"), "started\nstarted\n");
  EXPECT_EQ(two.column("index"), (Strings{"1", "2"}));
  EXPECT_EQ(two.out, review("-j 1").out);
}

TEST_F(ReviewWithEngine, GoesOnFromItsCopies) {
  const Outcome first = review("-d out");
  const std::string searches = read("searches");
  EXPECT_EQ(first.column("move"), Strings{"2"});
  EXPECT_EQ(review("-d out").out, first.out);
  EXPECT_EQ(read("searches"), searches);
}

TEST_F(ReviewWithEngine, TheDigestsInACopyNeverChange) {
  review("-d out");
  EXPECT_THAT(read("out/a.kif"), HasSubstr("game=422f0152a6cc4d72 source=9000cfcefe0421f9"));
}

using ReviewWithRealEngines = Sandbox;

TEST_F(ReviewWithRealEngines, TakesEachPlayerToThingsToStudy) {
  // NOLINTBEGIN(concurrency-mt-unsafe)
  const char* fairy = std::getenv("KIFU_TEST_FAIRY");
  const char* katago = std::getenv("KIFU_TEST_KATAGO");
  if (fairy == nullptr || katago == nullptr) GTEST_SKIP() << "scripts/test-engines names the engines";
  setenv("USI_ENGINE", fairy, 1);
  setenv("KATAGO", katago, 1);
  // NOLINTEND(concurrency-mt-unsafe)
  const std::vector<Outcome> outcomes = run_manual("docs/review.md");
  ASSERT_EQ(outcomes.size(), 3U);
  EXPECT_THAT(outcomes[0].out, HasSubstr("misses a mate in 1"));
  EXPECT_THAT(outcomes[1].out, AllOf(HasSubstr("own_opening"), HasSubstr("Fairy-Stockfish 甲")));
  EXPECT_THAT(outcomes[2].out, AllOf(HasSubstr("middle_points"), HasSubstr("2026-12")));
}

}  // namespace
}  // namespace kifu::testing
