#include "record/headers/result.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace kifu::go {
namespace {

TEST(GoResult, HasManySpellings) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> spellings{
      {"W+R", {"W+R", "W+Resign", "白中盘胜", "140수 백불계승"}},
      {"B+T", {"B+T", "B+Time", "B+time"}},
      {"B+F", {"B+F", "B+Forfeit", "B+Illegal"}},
      {"B+2.5", {"B+2.5", "b+2.5", "B+2.50", "黑胜2目半", "250수 흑2.5집승"}},
      {"W+4.5", {"白胜四目半"}},
      {"W+", {"W+", "W", "白胜"}},
      {"0", {"0", "Jigo"}},
      {"Draw", {"Draw", "draw"}},
      {"Void", {"Void", "Unfinished", "Game suspended"}},
      {"", {"?", "Unknown", "白先黑死"}}};
  for (const auto& [standard, texts] : spellings) {
    for (const std::string& text : texts) {
      const std::optional<Result> result = parse_result(text);
      EXPECT_EQ(result ? standard_result(*result) : "not understood", standard) << text;
    }
  }
  EXPECT_FALSE(parse_result("*RESULT*"));
}

}  // namespace
}  // namespace kifu::go
