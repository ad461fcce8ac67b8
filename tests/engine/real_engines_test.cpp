// scripts/test-engines installs the engines, and names their commands in the environment.
#include <gtest/gtest.h>

#include <cstdlib>

#include "asking.hpp"

namespace kifu::testing {
namespace {

class RealEngine : public ::testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    const char* command = std::getenv(GetParam());  // NOLINT(concurrency-mt-unsafe)
    if (command == nullptr) GTEST_SKIP() << GetParam() << " is not set";
    engine_ = std::make_unique<Engine>(EngineSettings{command});
  }
  Engine& engine() { return *engine_; }
  Continuation best(std::string_view record, Search search) {
    return ask(engine(), record, {search}).at(0).continuations.at(0);
  }

 private:
  std::unique_ptr<Engine> engine_;
};

class RealEngineOfShogi : public RealEngine {};
class RealEngineOfGo : public RealEngine {};

TEST_P(RealEngineOfShogi, SeesBlundersMatesAndHandicapsAndRepeatsItself) {
  constexpr const char* blunder = "position startpos moves 7g7f 3c3d 7i6h 2b8h+\n";
  const std::vector<Search> searches{{4, 5000}, {3, 20'000, 2}, {0, 5000}};
  const std::vector<Assessment> first = ask(engine(), blunder, searches);
  EXPECT_LT(first.at(1).continuations.at(0).value.centipawns, -400);
  EXPECT_EQ(first.at(1).continuations.at(0).line.at(0), "2b8h+");
  EXPECT_EQ(best("position sfen 4k4/9/9/9/9/9/4p4/9/4K4 w g2r2b3g4s4n4l17p 1\n", {0, 5000}).value.centipawns, -30'000);
  constexpr const char* handicap = "position sfen lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1\n";
  if (engine().name().starts_with("gpsshogi")) {
    EXPECT_THROW(best(handicap, {0, 5000}), EngineFailure);
  } else {
    EXPECT_GT(best(handicap, {0, 5000}).value.centipawns, 400);
  }
  EXPECT_EQ(spelled(ask(engine(), blunder, searches)), spelled(first));
}

TEST_P(RealEngineOfGo, TakesHandicapsPassesAndSetupsAndRepeatsItself) {
  constexpr const char* game = "(;GM[1]SZ[9]HA[2]KM[0.5]AB[cc][gg];W[aa];B[ee];W[];B[gc];B[cg];AW[ai]AE[aa];W[ia])";
  const std::vector<Search> searches{{6, 20}, {5, 20}, {4, 20}, {3, 1}, {0, 30, 3}};
  const std::vector<Assessment> first = ask(engine(), game, searches);
  for (const Assessment& assessment : first) EXPECT_GT(assessment.continuations.at(0).value.lead, 3);
  EXPECT_GT(first.back().continuations.size(), 1U);
  EXPECT_LT(best("(;GM[1]SZ[9]KM[40]RU[Chinese];B[ee])", {1, 10}).value.win_per_cent, 20);
  EXPECT_EQ(spelled(ask(engine(), game, searches)), spelled(first));
}

INSTANTIATE_TEST_SUITE_P(Installed, RealEngineOfShogi, ::testing::Values("KIFU_TEST_FAIRY", "KIFU_TEST_GPS"));
INSTANTIATE_TEST_SUITE_P(Installed, RealEngineOfGo, ::testing::Values("KIFU_TEST_KATAGO"));

}  // namespace
}  // namespace kifu::testing
