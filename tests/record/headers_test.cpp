#include <gtest/gtest.h>

#include <tuple>

#include "record/headers/evaluations.hpp"
#include "record/headers/time_limit.hpp"
#include "record/record.hpp"

namespace kifu {
namespace {

Property root_field(std::string_view key, std::string_view value) {
  return {root_node, PropertyKind::field, false, key, value};
}

TEST(Rank, RisesFromKyuToProfessional) {
  std::optional<double> weaker;
  for (const std::string_view text : {"30k", "1 kyu", "アマ初段", "7D", "1p", "九段"}) {
    EXPECT_GT(Rank{text}.order(GameKind::go), weaker) << text;
    weaker = Rank{text}.order(GameKind::go);
  }
  EXPECT_EQ(Rank{"strong"}.order(GameKind::go), std::nullopt);
}

TEST(Rank, IsImpossibleOnlyWithAWholeUnit) {
  for (const std::string_view text : {"12p", "16 dan", "51級"}) EXPECT_TRUE(Rank{text}.is_impossible()) << text;
  for (const std::string_view text : {"12d", "35k", "1500", "12 points"})
    EXPECT_FALSE(Rank{text}.is_impossible()) << text;
}

TEST(TimeLimit, IsANumberOrHasUnits) {
  for (const auto& [text, seconds, has_units] :
       {std::tuple{"600", 600, false}, {"2h30m", 9000, true}, {"１時間", 3600, true}}) {
    const TimeLimit limit = parse_time_limit(text).value_or(TimeLimit{});
    EXPECT_EQ(limit.seconds, seconds) << text;
    EXPECT_EQ(limit.has_units, has_units) << text;
  }
  EXPECT_FALSE(parse_time_limit("1h each"));
}

TEST(RuleSet, MayBeNamedButUnknown) {
  EXPECT_EQ(go::rule_set_named("").family, go::RuleFamily::unnamed);
  EXPECT_EQ(go::rule_set_named("our club's").family, go::RuleFamily::unknown);
  EXPECT_EQ(go::rule_set_named("CN rules").family, go::RuleFamily::chinese);
  EXPECT_TRUE(go::rule_set_named("AGA").is_known());
}

TEST(Property, KnowsItsRoleInEveryDialect) {
  for (const auto& [key, role] : {std::pair{"KM", Role::komi},
                                  {"KO", Role::komi},
                                  {"KI", Role::komi},
                                  {"KMX", Role::none},
                                  {"下手", Role::black_name},
                                  {"勝者", Role::result},
                                  {"", Role::none}})
    EXPECT_EQ(root_field(key, "13").role(), role) << key;
}

TEST(Evaluation, KeepsItsUnit) {
  Record record;
  record.reset(GameKind::go);
  const NodeId move = record.go.tree.add(root_node, {}, {});
  record.add(root_field("SBKV", "45.5"));
  const Evaluation evaluation = Evaluations{record}.before(move);
  EXPECT_EQ(evaluation.win_per_cent, 45.5);
  EXPECT_EQ(evaluation.centipawns, std::nullopt);
}

}  // namespace
}  // namespace kifu
