#include "record/headers/player.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace kifu {
namespace {

struct PlayerSpelling {
  std::string_view text;
  std::string_view name;
  std::string_view rank;
  std::optional<double> rating;
};

TEST(Player, IsSplitFromRankTitleRatingAndClub) {
  const std::vector<PlayerSpelling> spellings{
      {"tom 1d", "tom", "1d", {}},
      {"tom[3D]", "tom", "3D", {}},
      {"[12k?] tom", "tom", "12k?", {}},
      {"Ann Aoki, 5p", "Ann Aoki", "5p", {}},
      {"Ann Aoki 3-dan", "Ann Aoki", "3-dan", {}},
      {"Ann Aoki, Meijin/Oza", "Ann Aoki", "Meijin/Oza", {}},
      {"Ann Aoki (Leeds Go Club)", "Ann Aoki", "", {}},
      {"tom(1500)", "tom", "", 1500},
      {"tom (3d, 2250)", "tom", "3d", 2250},
      {"tom R1820", "tom", "", 1820},
      {"Lv3 ことり(R90)", "Lv3 ことり", "", 90},
      {"tom220 二段", "tom220", "二段", {}},
      {"tom_ 30級", "tom_", "30級", {}},
      {"白川（１２級）", "白川", "１２級", {}},
      {"青野一歩 女流二段", "青野一歩", "女流二段", {}},
      {"青野一二三九段", "青野一二三", "九段", {}},
      {"青野　歩十段・名人・王将", "青野　歩", "十段・名人・王将", {}},
      {"青野一歩竜王", "青野一歩", "竜王", {}},
      {"青野一歩十七世名人", "青野一歩", "十七世名人", {}},
      {"青野花 女流王座", "青野花", "女流王座", {}},
      {"青野一歩三冠", "青野一歩", "三冠", {}},
      {"青野一歩 新人王", "青野一歩", "新人王", {}},
      {"青野アマ", "青野", "アマ", {}},
      {"三段　青野一歩(東町)", "青野一歩", "三段", {}},
      {"青野一歩（東町・初段）", "青野一歩", "初段", {}},
      {"김하늘 9단", "김하늘", "9단", {}},
      {"李小川 业余5段", "李小川", "业余5段", {}},
  };
  for (const auto& [text, name, rank, rating] : spellings) {
    const Player player{text, {}};
    EXPECT_EQ(player.name(), name);
    EXPECT_EQ(player.given_rank().text, rank) << text;
    EXPECT_EQ(player.rating(), rating) << text;
  }
}

TEST(Player, KeepsWhatBelongsToTheName) {
  for (const std::string_view text : {"",
                                      "tom1d",
                                      "tom 1d fan",
                                      "tom(2)",
                                      "Li Wen (b)",
                                      "Engine 3.4",
                                      "Engine 2000",
                                      "Engine (Level 5)",
                                      "Engine (Master)",
                                      "Ann Aoki (Jr.)",
                                      "青野歩(三代)",
                                      "Aoki Kisei",
                                      "七段",
                                      "名人",
                                      "(先手)",
                                      "三段跳び",
                                      "本因坊 道歩",
                                      "森の女王",
                                      "ヨコアマ",
                                      "Ann, 5p & Bo, 9p"}) {
    EXPECT_EQ((Player{text, {}}.name()), text);
    EXPECT_EQ((Player{text, {}}.given_rank().text), "") << text;
  }
  EXPECT_EQ((Player{"东海棋王", {"9段"}}.name()), "东海棋王");
}

TEST(Player, PrefersTheHeaderOfItsRank) {
  EXPECT_EQ((Player{"tom 2k", {"1d"}}.given_rank().text), "1d");
  EXPECT_EQ((Player{"abc(1729)", {"1500?"}}.rating()), 1500);
  EXPECT_EQ((Player{"abc(2)", {"5"}}.rating()), std::nullopt);
}

TEST(Player, HasAnyRankWhereAServerKeepsAPlaceForIt) {
  EXPECT_EQ(player_with_rank_as_last_word("tom 3DP*").rank.text, "3DP*");
  EXPECT_EQ(player_with_rank_as_last_word("tom lee").text, "tom lee");
  EXPECT_EQ(player_with_rank_in_brackets("tom (pro)").rank.text, "pro");
  EXPECT_EQ(player_with_rank_in_brackets("tom (pro)").text, "tom");
}

}  // namespace
}  // namespace kifu
