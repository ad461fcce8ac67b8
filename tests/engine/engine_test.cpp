#include <gmock/gmock.h>

#include <filesystem>
#include <random>

#include "asking.hpp"
#include "engine/command.hpp"

namespace kifu::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* one_shogi_move = "position startpos moves 7g7f\n";
constexpr const char* one_go_move = "(;GM[1]SZ[9];B[aa])";

EngineSettings scripted(std::string_view arguments, std::vector<std::string> options = {}) {
  const std::chrono::milliseconds patience{arguments.ends_with("hangs") ? 500 : 20'000};
  return {fmt::format("'{}' {}", KIFU_SCRIPTED_ENGINE, arguments), std::move(options), patience};
}

/// The assessment of one position, or the reason why there is none.
std::string outcome_of(const EngineSettings& settings, std::string_view record = one_shogi_move, int moves = 0) {
  try {
    Engine engine{settings};
    return spelled(ask(engine, record, {{moves, 1000, 2}}));
  } catch (const EngineFailure& failure) {
    return failure.what();
  }
}

std::string after_usi_lines(std::string_view lines, int moves = 0) {
  return outcome_of(scripted(fmt::format("usi says '{}'", lines)), one_shogi_move, moves);
}

std::string after_katago_line(std::string_view line) {
  return outcome_of(scripted(fmt::format("katago says '{}'", line)), one_go_move, 1);
}

TEST(EngineCommand, IsSplitWithoutAShell) {
  EXPECT_THAT(engine::words_of_command(R"( "C:\My Go\k.exe" -m='a b' $HOME;* '' )"),
              ElementsAre(R"(C:\My Go\k.exe)", "-m=a b", "$HOME;*", ""));
  EXPECT_THROW(engine::words_of_command("a 'b"), EngineFailure);
  EXPECT_THROW(engine::words_of_command(" "), EngineFailure);
}

TEST(Engines, SayWhyTheyDoNotStart) {
  EXPECT_THAT(outcome_of({"no-such-engine"}), HasSubstr("cannot start no-such-engine"));
  EXPECT_THAT(outcome_of({"./no-such-engine"}), HasSubstr("cannot start ./no-such-engine"));
  EXPECT_THAT(outcome_of(scripted("usi no-start")), HasSubstr("no network file"));
  EXPECT_THAT(outcome_of(scripted("gtp")), HasSubstr("neither USI nor"));
}

TEST(Engines, GetOurDefaultsAndThenTheUsersOptions) {
  EXPECT_THAT(outcome_of(scripted("usi tells setoption")),
              AllOf(HasSubstr("Threads value 1;"), HasSubstr("USI_OwnBook value false;")));
  EXPECT_THAT(outcome_of(scripted("usi tells setoption", {"threads=2"})), HasSubstr("Threads value 2;"));
  EXPECT_THAT(outcome_of(scripted("usi", {"Thraeds=2"})), HasSubstr("It has: Threads, USI_OwnBook"));
  EXPECT_THAT(outcome_of(scripted("usi", {"Threads=9"})), HasSubstr("cannot be '9'"));
  EXPECT_THAT(outcome_of(scripted("usi", {"Threads"})), HasSubstr("NAME=VALUE"));
}

TEST(Engines, AreGivenUpWithTheirLastWords) {
  for (const auto& [protocol, record] : {std::pair{"usi", one_shogi_move}, std::pair{"katago", one_go_move}}) {
    for (const auto& [fault, reason] : {std::pair{"crashes", "exit status 3"},
                                        {"crashes", "out of cheese"},
                                        {"hangs", "no answer in"},
                                        {"floods", "flooded"},
                                        {"floods-one-line", "flooded"},
                                        {"floods-errors", "flooded"}})
      EXPECT_THAT(outcome_of(scripted(fmt::format("{} {}", protocol, fault)), record), HasSubstr(reason)) << fault;
  }
}

TEST(Engines, AreStartedAgainAfterACrash) {
  const auto mark = std::filesystem::temp_directory_path() / fmt::format("kifu-crash-{}", std::random_device{}());
  EXPECT_EQ(outcome_of(scripted(fmt::format("usi crashes-once '{}'", mark.string()))), "12 7g7f;/");
  EXPECT_TRUE(std::filesystem::remove(mark));
}

TEST(Engines, GoOnAfterAFailedGameButNotAfterMany) {
  Engine engine{scripted("usi")};
  // Its only move is illegal for White.
  const auto fail = [&engine] { ask(engine, one_shogi_move, {{1, 1000}}); };
  EXPECT_THROW(fail(), EngineFailure);
  EXPECT_EQ(spelled(ask(engine, one_shogi_move, {{0, 1000}})), "12 7g7f;/");
  for (int game = 0; game < 5; ++game)
    EXPECT_THAT(fail, ::testing::ThrowsMessage<EngineFailure>(HasSubstr("not legal")));
  EXPECT_THAT(fail, ::testing::ThrowsMessage<EngineFailure>(HasSubstr("given up after 5 games")));
}

TEST(Engines, SearchByTimeIfNotByNodes) { EXPECT_EQ(outcome_of(scripted("usi no-nodes")), "12 7g7f;/"); }

TEST(Engines, GetOnlyPositionsThatTheyCanTake) {
  EXPECT_THAT(outcome_of(scripted("usi"), "position sfen 4k4/9/9/9/9/9/9/9/9 b G 1\n"), HasSubstr("one king"));
  EXPECT_THAT(outcome_of(scripted("usi"), one_go_move), HasSubstr("does not play go"));
  EXPECT_EQ(outcome_of(scripted("usi crashes"), "position startpos moves 7g7f 3c3e\n", 2), "/");
  EXPECT_EQ(outcome_of(scripted("usi crashes"), "position sfen 4k4/9/4P4/9/9/9/9/9/4K4 b G 1 moves G*5b\n", 1),
            "30000 mate 0;/");
  EXPECT_THAT(outcome_of(scripted("katago"), "(;GM[1]SZ[21];B[aa])"), HasSubstr("not 21x21"));
  EXPECT_THAT(outcome_of(scripted("katago"), "(;GM[1]SZ[9]KM[6.3];B[aa])"), HasSubstr("not 6.3"));
  EXPECT_THAT(outcome_of(scripted("katago"), "(;GM[1]SZ[9]AB[aa]AW[ab][ba];B[ee])"), HasSubstr("without a liberty"));
}

TEST(UsiAnswers, AreTurnedToBlacksSideAndCutWhereIllegal) {
  EXPECT_EQ(after_usi_lines("info score cp 50 pv 3c3d 2g2f 3d3f 2f2e|bestmove 3c3d", 1), "-50 3c3d 2g2f;/");
  EXPECT_EQ(after_usi_lines("info score mate 5 pv 3c3d|bestmove 3c3d", 1), "-30000 mate -5 3c3d;/");
  EXPECT_EQ(after_usi_lines("info score mate -|info string score cp 1|bestmove 3c3d", 1), "30000 3c3d;/");
  EXPECT_THAT(after_usi_lines("bestmove resign"), HasSubstr("no scores"));
  EXPECT_THAT(after_usi_lines("bestmove win"), HasSubstr("not legal"));
  EXPECT_THAT(after_usi_lines("bestmove banana"), AllOf(HasSubstr("not legal"), HasSubstr("banana")));
}

TEST(UsiAnswers, UseABoundOnlyIfItRulesOutTheExactScore) {
  constexpr std::string_view lines = "info score cp 50 pv 7g7f 3c3d|info score cp 90 {}bound pv 7g7f|bestmove 7g7f";
  EXPECT_EQ(after_usi_lines(fmt::format(lines, "upper")), "50 7g7f 3c3d;/");
  EXPECT_EQ(after_usi_lines(fmt::format(lines, "lower")), "90 7g7f 3c3d;/");
}

TEST(UsiAnswers, NameEachCandidateOnce) {
  EXPECT_EQ(after_usi_lines("info multipv 2 score cp 5 pv 2g2f|info multipv 3 score cp 1 pv 7g7f|"
                            "info multipv 1 score cp 9 pv 2g2f|bestmove 2g2f"),
            "9 2g2f;1 7g7f;/");
}

TEST(KataGoAnswers, AreCheckedBeforeUse) {
  const auto with_line = [](std::string_view line) {
    return after_katago_line(fmt::format(R"({{"warning":"w"}}|{{"id":"@","rootInfo":{{{0},"visits":9}},)"
                                         R"("moveInfos":[{{{0},"order":0,"pv":[{1}]}}]}})",
                                         R"("winrate":0.25,"scoreLead":-3)", line));
  };
  EXPECT_EQ(with_line(R"("J1","pass","A9","E5")"), "25 ii pass;/");
  EXPECT_THAT(with_line(R"("A9")"), HasSubstr("not legal"));
  EXPECT_THAT(after_katago_line(R"({"id":"@","error":"bad rules"})"), HasSubstr("bad rules"));
  EXPECT_THAT(after_katago_line(R"({"id":"@","rootInfo":7})"), HasSubstr("nonsense"));
}

}  // namespace
}  // namespace kifu::testing
