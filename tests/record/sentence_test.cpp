#include "record/sentence.hpp"

#include <gtest/gtest.h>

namespace kifu {
namespace {

constexpr Wording<2> side_wrote{"{} wrote {}", "{1}と{0}が書きました"};

TEST(Sentence, NamesASideAsTheGameDoesAndLeavesAQuotationAlone) {
  const Sentence sentence{side_wrote, ShogiSide{Color::black}, "先手 {}"};
  EXPECT_EQ(sentence.in(Language::english, true), "black wrote 先手 {}");
  EXPECT_EQ(sentence.in(Language::japanese, false), "先手 {}と先手が書きました");
  EXPECT_EQ(sentence.in(Language::japanese, true), "先手 {}と下手が書きました");
}

TEST(Sentence, HoldsOtherSentencesAsArgumentsAndClauses) {
  constexpr Words then{", then ", "。次に"};
  Sentence sentence;
  sentence.append(then, {side_wrote, ShogiSide{Color::white}, Sentence{side_wrote, Words{"I", "私"}, 7}});
  sentence.append(then, {side_wrote, Phrase{"you", "君"}, Sentence{}});
  EXPECT_EQ(sentence.in(Language::english, true), "white wrote I wrote 7, then you wrote ");
  EXPECT_EQ(sentence.in(Language::japanese, true), "7と私が書きましたと上手が書きました。次にと君が書きました");
}

TEST(Sentence, IsEqualOnlyWithTheSameArguments) {
  EXPECT_EQ((Sentence{side_wrote, "a", 1}), (Sentence{side_wrote, "a", 1}));
  EXPECT_NE((Sentence{side_wrote, "a", 1}), (Sentence{side_wrote, "a", 2}));
}

}  // namespace
}  // namespace kifu
