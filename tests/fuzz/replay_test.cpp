#include <gtest/gtest.h>

#include "formats/format_table.hpp"
#include "fuzz/exercise.hpp"
#include "support/files.hpp"
#include "support/read.hpp"

namespace kifu::testing {
namespace {

TEST(FuzzSeeds, EveryReaderSurvivesEverySeed) {
  for (const char* folder : {"tests/fuzz/seeds", "sample_records/games", "sample_records/faulty"}) {
    for (const std::string& path : project_files(folder)) {
      const std::string bytes = read_file(path);
      EXPECT_EQ(exercise(bytes, "any"), "") << path;
      for (const Format& format : all_formats())
        EXPECT_EQ(exercise(bytes, format.name), "") << path << " as " << format.name;
    }
  }
}

TEST(FuzzSeeds, EveryTypeOfHeaderSurvivesEveryLine) {
  const std::string text = read_file(project_path("tests/fuzz/seeds/headers.txt"));
  ASSERT_FALSE(text.empty());
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_field(rest, '\n');
    for (const char* type : {"player", "rank", "time", "result", "rules", "evaluation"})
      EXPECT_EQ(exercise(line, type), "") << line << " as " << type;
  }
}

class CutSample : public ::testing::TestWithParam<std::string> {};

/// A cut may leave a shorter record that is whole as it stands. It may never turn into other moves.
TEST_P(CutSample, IsAnErrorOrAPrefixAtEveryByte) {
  const std::string bytes = read_file(GetParam());
  const std::vector<ReadGame> whole = read_all(bytes);
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    const std::string_view start = std::string_view{bytes}.substr(0, size);
    ASSERT_EQ(exercise(start, "any"), "") << "cut at " << size;
    const std::vector<ReadGame> games = read_all(start);
    const ReadGame& last = games.back();
    if (last.has("syntax")) continue;
    const ReadGame& original = whole.at(games.size() - 1);
    const bool has_closing_mark = is_one_of(original.format, {"sgf", "jkf", "gib"});
    // The last move can lose a modifier and still be a move, since these formats do not mark its end.
    const std::size_t sure =
        last.line.size() - (is_one_of(original.format, {"ki2", "usi"}) && !last.line.empty() ? 1 : 0);
    ASSERT_LE(last.line.size(), original.line.size()) << "cut at " << size;
    ASSERT_TRUE(
        std::equal(last.line.begin(), last.line.begin() + static_cast<std::ptrdiff_t>(sure), original.line.begin()))
        << "cut at " << size;
    if (has_closing_mark) {
      ASSERT_EQ(last.summary.hash, original.summary.hash) << "cut at " << size;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Games, CutSample, ::testing::ValuesIn(project_files("sample_records/games")),
                         [](const auto& sample) { return test_name_for(sample.param); });

}  // namespace
}  // namespace kifu::testing
