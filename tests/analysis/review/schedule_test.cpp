#include "analysis/review/schedule.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>
#include <stdexcept>
#include <thread>

#include "analysis/review/game_review.hpp"
#include "base/hash.hpp"
#include "document/game_reader.hpp"
#include "formats/format_table.hpp"

namespace kifu {
namespace {

/// An engine whose value for a search is Black's lead in Go, and a hundred times that in shogi.
class MadeUpEngine {
 public:
  using Opinion = std::function<std::optional<double>(const Search&)>;

  explicit MadeUpEngine(Opinion opinion) : opinion_{std::move(opinion)} {}

  GameReview review(const std::string& text, const Schedule& schedule) {
    const RawGame raw{.bytes = text, .format = format_named(all_formats(), text.starts_with('(') ? "sgf" : "usi")};
    GameReader reader;
    const Replay& game = reader.read(raw).replay;
    const auto assess = [&](std::span<const Search> searches) { return answer(searches, game.record().game); };
    return judge_moves(game, assess_game(game, schedule, assess, openings_));
  }

  std::uint64_t spent() const {
    std::uint64_t nodes = 0;
    for (const Search& search : asked) nodes += search.nodes;
    return nodes;
  }

  std::vector<Search> asked;
  /// Added to each value for each earlier search of the same call.
  double learning = 0;

 private:
  std::vector<Assessment> answer(std::span<const Search> searches, GameKind game) {
    std::vector<Assessment> answers;
    for (const Search& search : searches) {
      asked.push_back(search);
      Assessment answer{.nodes = search.nodes};
      if (const std::optional<double> opinion = opinion_(search)) {
        const double lead = *opinion + learning * static_cast<double>(answers.size());
        Evaluation& value = answer.continuations.emplace_back().value;
        (game == GameKind::go ? value.lead : value.centipawns) = game == GameKind::go ? lead : lead * 100;
      }
      answers.push_back(answer);
    }
    return answers;
  }

  Opinion opinion_;
  SharedOpenings openings_;
};

/// Each side fills rows of its own.
std::string quiet_go_game(int moves, std::string_view headers = "") {
  std::string text = fmt::format("(;GM[1]{}", headers);
  for (int move = 0; move < moves; ++move) {
    text +=
        fmt::format(";{}[{:c}{:c}]", move % 2 == 0 ? 'B' : 'W', 'a' + move / 2 % 19, 'a' + move % 2 * 10 + move / 38);
  }
  return text + ')';
}

std::vector<int> faults_in(const GameReview& review) {
  std::vector<int> numbers;
  for (const JudgedMove& move : review.moves) {
    if (move.grade != MoveClass::sound) numbers.push_back(move.number);
  }
  return numbers;
}

double level_game(const Search& /*search*/) { return 0; }

double wild_guess(const Search& search) {
  return static_cast<double>(mixed(search.nodes * 1000 + static_cast<std::uint64_t>(search.moves_played)) % 17);
}

TEST(Schedule, SearchesBothSidesOfAMistakeMostDeeply) {
  MadeUpEngine engine{[](const Search& search) { return search.moves_played >= 41 ? -7 : 0; }};
  const GameReview review = engine.review(quiet_go_game(100), {.mean_nodes = 1000});
  EXPECT_THAT(faults_in(review), ::testing::ElementsAre(41));
  EXPECT_EQ(review.assessments[40].nodes, 4000U);
  EXPECT_EQ(review.assessments[41].nodes, 4000U);
  EXPECT_EQ(review.assessments[90].nodes, 200U);
}

TEST(Schedule, ReachesTheLastRoundInAShortGame) {
  MadeUpEngine engine{[](const Search& search) { return search.moves_played >= 11 ? -7 : 0; }};
  EXPECT_EQ(engine.review(quiet_go_game(20), {.mean_nodes = 1000}).assessments[11].nodes, 4000U);
}

TEST(Schedule, ClearsAMoveThatOnlyAShallowSearchBlames) {
  MadeUpEngine engine{[](const Search& search) { return search.moves_played == 41 && search.nodes <= 1000 ? -9 : 0; }};
  EXPECT_THAT(faults_in(engine.review(quiet_go_game(100), {.mean_nodes = 1000})), ::testing::IsEmpty());
  EXPECT_THAT(faults_in(engine.review(quiet_go_game(100), {.mean_nodes = 1000, .is_even = true})),
              ::testing::ElementsAre(41, 42));
}

TEST(Schedule, BlamesNoMoveForADifferenceOfDepth) {
  MadeUpEngine engine{[](const Search& search) { return static_cast<double>(search.nodes) / 200; }};
  EXPECT_THAT(faults_in(engine.review(quiet_go_game(100), {.mean_nodes = 1000})), ::testing::IsEmpty());
}

TEST(Schedule, KeepsToTheBudgetAndToEqualDepthsWhateverTheEngineSays) {
  std::size_t faults = 0;
  for (const std::uint64_t mean : {1U, 2U, 3U, 7U, 50U, 1000U}) {
    for (const int moves : {0, 1, 2, 9, 150}) {
      MadeUpEngine engine{wild_guess};
      const GameReview review = engine.review(quiet_go_game(moves), {.mean_nodes = mean});
      ASSERT_EQ(std::ssize(review.assessments), moves + 1);
      EXPECT_LE(engine.spent(), mean * review.assessments.size());
      for (const int number : faults_in(review)) {
        const auto after = static_cast<std::size_t>(number);
        EXPECT_EQ(review.assessments[after - 1].nodes, review.assessments[after].nodes);
        ++faults;
      }
    }
  }
  EXPECT_GT(faults, 100U);
}

TEST(Schedule, StopsEarlyInADecidedGameOfEitherKind) {
  for (const std::string& game :
       {quiet_go_game(30), std::string{"position startpos moves 7g7f 3c3d 2g2f 8c8d 2f2e\n"}}) {
    MadeUpEngine engine{[](const Search& search) { return -40 - search.moves_played % 2; }};
    const std::size_t positions = engine.review(game, {.mean_nodes = 1000}).assessments.size();
    EXPECT_EQ(engine.spent(), 200 * positions);
  }
}

TEST(Schedule, LooksAgainAtAMoveThatTurnsADecidedGame) {
  MadeUpEngine engine{[](const Search& search) { return search.moves_played >= 21 ? -40 : 40; }};
  EXPECT_EQ(engine.review(quiet_go_game(30), {.mean_nodes = 1000}).assessments[21].nodes, 4000U);
}

TEST(Schedule, KeepsAShallowValueWhereADeepSearchGivesNone) {
  MadeUpEngine engine{[](const Search& search) -> std::optional<double> {
    if (search.moves_played == 5 || (search.moves_played == 21 && search.nodes > 200)) return std::nullopt;
    return search.moves_played >= 21 ? -7 : 0;
  }};
  const GameReview review = engine.review(quiet_go_game(60), {.mean_nodes = 1000});
  EXPECT_THAT(faults_in(review), ::testing::ElementsAre(21));
  EXPECT_EQ(review.assessments[20].nodes, 200U);
}

TEST(Schedule, SearchesASharedOpeningOnce) {
  MadeUpEngine engine{level_game};
  engine.review("position startpos moves 7g7f 3c3d 2g2f 8c8d\n", {.mean_nodes = 10, .is_even = true});
  engine.asked.clear();
  engine.review("position startpos moves 7g7f 3c3d 6g6f 8c8d\n", {.mean_nodes = 10, .is_even = true});
  EXPECT_THAT(engine.asked, ::testing::ElementsAre(::testing::Field(&Search::moves_played, 3),
                                                   ::testing::Field(&Search::moves_played, 4)));
}

TEST(Schedule, SharesNothingBetweenOtherConditions) {
  MadeUpEngine engine{level_game};
  for (const std::string_view headers :
       {"KM[6.5]", "KM[0.5]", "KM[6.5]RU[Chinese]", "KM[6.5]SZ[13]", "KM[6.5]AB[gg][hh]", "KM[6.5]HA[2]AB[gg][hh]"}) {
    engine.asked.clear();
    engine.review(quiet_go_game(8, headers), {.mean_nodes = 10, .is_even = true});
    EXPECT_EQ(engine.asked.size(), 9U) << headers;
  }
}

TEST(Schedule, GivesTheSameReviewWhateverGameCameBefore) {
  const auto leads_after = [](int earlier_moves) {
    MadeUpEngine engine{wild_guess};
    engine.learning = 0.01;
    engine.review(quiet_go_game(earlier_moves), {.mean_nodes = 100});
    std::vector<std::optional<double>> leads;
    for (const Assessment& assessment : engine.review(quiet_go_game(40), {.mean_nodes = 100}).assessments)
      leads.push_back(assessment.continuations.front().value.lead);
    return leads;
  };
  EXPECT_EQ(leads_after(0), leads_after(70));
}

TEST(SharedOpenings, SearchesOnceForManyThreads) {
  SharedOpenings openings;
  std::atomic<int> searches = 0;
  const auto slow_search = [&] {
    std::this_thread::sleep_for(std::chrono::milliseconds{20});
    return Assessment{.depth = ++searches};
  };
  std::vector<std::thread> threads(4);
  for (std::thread& thread : threads)
    thread = std::thread{[&] { EXPECT_EQ(openings.find_or_search({}, slow_search).depth, 1); }};
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(searches, 1);
}

TEST(SharedOpenings, SearchesAgainAfterAFailure) {
  SharedOpenings openings;
  EXPECT_THROW(openings.find_or_search({}, []() -> Assessment { throw std::runtime_error{"crash"}; }),
               std::runtime_error);
  EXPECT_EQ(openings.find_or_search({}, [] { return Assessment{.depth = 3}; }).depth, 3);
}

TEST(SharedOpenings, ForgetsWhatWasUsedLongestAgo) {
  SharedOpenings openings{2};
  std::vector<std::uint64_t> searched;
  for (const std::uint64_t line : {1U, 2U, 1U, 3U, 1U, 2U}) {
    openings.find_or_search({.line = line}, [&] {
      searched.push_back(line);
      return Assessment{};
    });
  }
  EXPECT_THAT(searched, ::testing::ElementsAre(1, 2, 3, 2));
}

}  // namespace
}  // namespace kifu
