#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "support/random.hpp"
#include "support/read.hpp"
#include "support/write.hpp"

namespace kifu::testing {
namespace {

struct Sample {
  std::string game;
  std::string move;
};

/// Whether the text draws a finding, has more moves than the sample, or keeps more of its other text.
bool shows_the_addition(const ReadGame& sample, const std::string& text) {
  const std::vector<ReadGame> games = read_all(text, {.encoding = Encoding::utf8});
  const auto size_of = [](const Strings& texts) { return fmt::format("{}", fmt::join(texts, "")).size(); };
  const ReadGame& first = games.front();
  return games.size() > 1 || !first.findings.empty() || first.tree.size() > sample.tree.size() ||
         size_of(first.properties) > size_of(sample.properties);
}

TEST(NoTextVanishes, WhereverAMoveOrAGameIsPut) {
  const std::string usi = "position startpos moves 7g7f 3c3d 2g2f resign\n";
  const std::vector<Sample> samples{
      {"(;GM[1]SZ[9]\nPB[a]\n;B[aa]\n(;W[bb])\n(;W[cc])\n)\n", ";B[dd]"},
      {"\\HS\n\\[GAMEBLACKNAME=a\\]\n\\HE\n\\GS\n2 1 0\nINI 0 1 0\nSTO 0 2 1 15 3\nREM 0 3 -1 -1 0 1\n\\GE\n",
       "STO 0 3 2 3 3"},
      {"[Header]\nSize=19\n[Data]\nQP,B1,1,0\nDQ,W1,2,0\n[End]\n", "PC,B1,3,0"},
      {"Club\n19\na 3D\nb 3D\nsite\n0\n0\n6\n20060905\n5\nBlack wins by resign\n2\nPMABBQEEQ\nPMACWEQQE\n",
       "PMADBQQQQ"},
      {written(usi, "kifu"), "   4 ８四歩(83)"},
      {written(usi, "ki2u"), "△８四歩"},
      {written(usi, "csa"), "-8384FU"},
      {written(usi, "jkf"), R"({"move":{"to":{"x":8,"y":4},"from":{"x":8,"y":3},"piece":"FU"}},)"},
      {usi, "8c8d"},
  };
  Random random{15};
  for (const Sample& sample : samples) {
    const ReadGame clean = read_one(sample.game);
    ASSERT_EQ(clean.report, "");
    for (int round = 0; round < 300; ++round) {
      std::string text = sample.game;
      auto at = static_cast<std::size_t>(random.below(static_cast<int>(text.size()) + 1));
      // At the start or the end of a line, with or without a line end of its own.
      if (!random.one_in(4)) at = std::min(text.find('\n', at), text.size() - 1) + (random.one_in(2) ? 1 : 0);
      while (at < text.size() && is_continuation(text[at])) ++at;
      const std::string addition = random.one_in(2) ? sample.move : std::string{trim(random.pick(samples).game)};
      text.insert(at, addition + (random.one_in(2) ? "\n" : ""));
      if (shows_the_addition(clean, text)) continue;
      ADD_FAILURE() << text;
      break;
    }
  }
}

}  // namespace

}  // namespace kifu::testing
