#include <gtest/gtest.h>

#include <string_view>
#include <utility>
#include <vector>

#include "record/headers/rank.hpp"
#include "record/headers/time_limit.hpp"

namespace kifu {
namespace {

using Texts = std::vector<std::string_view>;

TEST(RankSpellings, OfOneRankAreEqualAndRanksRise) {
  const std::vector<Texts> ranks{
      {"15k", "15K*", "15 kyu", "15級", "十五級", "15级", "15급", "15k?", "15k+", "15k* IGS"},
      {"1d", "アマ初段", "1st dan", "１段"},
      {"3d", "3D*", "[3D]", "3 dan", "3段*", "3단", "3d ama", "3a", "Amateur 3 dan", "业余三段", "아마 3단"},
      {"3p", "P3", "P3段", "3DP", "三段", "3 dan pro", "프로 3단", "3p, Women's Kisei", "9p & 3p", "Judan & 3p"},
      {"9p", "九段", "9p,Meijin", "9p, 24th Honinbo"},
      {"Meijin", "honorary Kisei", "24th Honinbo", "Women's Saikyo", "Shinjin-O", "NHK Cup", "Kansai Ki-in 1st", "十段",
       "本因坊"}};
  std::optional<double> weaker;
  for (const Texts& spellings : ranks) {
    const std::optional<double> order = Rank{spellings[0]}.order(GameKind::go);
    EXPECT_GT(order, weaker) << spellings[0];
    for (const std::string_view text : spellings) EXPECT_EQ(Rank{text}.order(GameKind::go), order) << text;
    weaker = order;
  }
}

TEST(RankSpellings, InShogiPutTitlesAboveDans) {
  EXPECT_EQ(Rank{"三段"}.order(GameKind::shogi), Rank{"3D"}.order(GameKind::shogi));
  for (const std::string_view title : {"竜王", "龍王・王座", "女流名人", "十段"})
    EXPECT_GT(Rank{title}.order(GameKind::shogi), Rank{"9p"}.order(GameKind::shogi)) << title;
}

TEST(RankSpellings, ThatGiveNoRankHaveNoOrder) {
  for (const std::string_view text :
       {"", "ama", "insei", "NR", "1500", "12 points", "アマ名人", "Amateur Honinbo", "Shogi Meijin", "Ozawa"})
    EXPECT_EQ(Rank{text}.order(GameKind::go), std::nullopt) << text;
}

TEST(MainTime, IsTheTimeBeforeOvertime) {
  const std::vector<std::pair<double, Texts>> limits{
      {0, {"0", "0分+10秒", "30s/mv", "一手30秒", "秒読み30秒", "30秒将棋"}},
      {30, {"30s", "30+0+5", "30sec,10x1min", "30sec,10min"}},
      {600,
       {"600", "10m", "10分", "10分+30秒", "10分切れ負け", "10分 秒読み30秒", "10分秒読み30秒", "00:10+10",
        "600,0,30,5", "10m each", "10m +5s", "10m+40s/move", "10 min + 30 sec/move", "每方限时10分 60秒读秒3次",
        "10분 30초 3회"}},
      {3000, {"50:00"}},
      {5400, {"1.5h", "1,5h", "1h30m", "1時間半", "1時間30分", "1:30:00", "1 hour 30 minutes"}},
      {32'400, {"9h", "9h each", "各9時間", "各９時間", "各九時間", "9시간", "限用时间各9小时", "各9時間（2日制）"}}};
  for (const auto& [seconds, spellings] : limits) {
    for (const std::string_view text : spellings)
      EXPECT_EQ(parse_main_time(text, GameKind::go).value_or(MainTime{-1}).seconds, seconds) << text;
  }
  EXPECT_EQ(parse_main_time("1:30", GameKind::shogi).value_or(MainTime{}).seconds, 5400);
}

TEST(MainTime, IsNotGuessed) {
  for (const std::string_view text : {"", "-", "1:30", "(持ち時間)", "三億年", "40 moves", "黑: 05:10  白: 06:20"})
    EXPECT_FALSE(parse_main_time(text, GameKind::go)) << text;
}

}  // namespace
}  // namespace kifu
