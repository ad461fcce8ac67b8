#include "record/headers/rule_set.hpp"

#include <gtest/gtest.h>

#include <string>
#include <tuple>
#include <vector>

namespace kifu::go {
namespace {

auto choices_of(const RuleSet& rules) {
  return std::tuple{rules.scoring, rules.tax, rules.handicap_bonus, rules.superko, rules.suicide, rules.first_pass};
}

TEST(RuleSet, HasManySpellings) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> spellings{
      {"Japanese", {"Japanese", "japanese", "JP", "JPN", "日本ルール"}},
      {"Korean", {"Korean", "한국룰"}},
      {"Chinese", {"Chinese", "chinese", "chinese-ogs", "中国规则"}},
      {"AGA", {"AGA", "BGA", "French rules"}},
      {"AGA with button", {"aga-button"}},
      {"New Zealand", {"NZ", "New Zealand"}},
      {"Ing", {"Ing", "Ing Goe", "GOE", "Ing's rules", "应氏规则"}},
      {"Tromp-Taylor", {"Tromp/Taylor", "Tromp-Taylor"}},
      {"Old Chinese", {"Old Chinese", "stone_scoring", "ancient-area"}},
      {"WMSG", {"WMSG"}},
      {"Area", {"area scoring"}}};
  for (const auto& [name, texts] : spellings) {
    for (const std::string& text : texts) EXPECT_EQ(rule_set_named(text).name, name) << text;
  }
}

TEST(RuleSet, TellsARemarkFromAnUnknownName) {
  for (const char* text : {"Pair Go", "Uchikomi", "W wins jigo", "黑先贴4目半", "黑先不贴目"})
    EXPECT_EQ(rule_set_named(text).family, RuleFamily::unnamed) << text;
  for (const char* text :
       {"Tianyi", "町内ルール", "koSIMPLEscoreSTONESsui0", "koSIMPLEscoreAREAtaxHALFsui0", "{ko: SIMPLE}"})
    EXPECT_EQ(rule_set_named(text).family, RuleFamily::unknown) << text;
}

TEST(RuleSet, ReadsEachOfKataGosChoicesInBothForms) {
  const std::tuple area{
      Scoring::area,        Tax::all, HandicapBonus::all_but_one, Superko::situational, Suicide::of_several_stones,
      FirstPass::half_point};
  EXPECT_EQ(choices_of(rule_set_named("koSITUATIONALscoreAREAtaxALLsui1button1whbN-1fpok1")), area);
  EXPECT_EQ(choices_of(rule_set_named(R"({"hasButton": true, "ko": "SITUATIONAL", "scoring": "AREA", "suicide": true,
                                          "tax": "ALL", "whiteHandicapBonus": "N-1"})")),
            area);
  const std::tuple territory{Scoring::territory, Tax::seki,          HandicapBonus::each_stone,
                             Superko::none,      Suicide::forbidden, FirstPass::nothing};
  EXPECT_EQ(choices_of(rule_set_named("koPOSITIONALscoreTERRITORYtaxSEKIsui0whbN")), territory);
  EXPECT_EQ(choices_of(rule_set_named(
                R"({"whiteHandicapBonus":"N","suicide":false,"hasButton":false,"scoring":"TERRITORY","ko":"SIMPLE"})")),
            territory);
}

}  // namespace
}  // namespace kifu::go
