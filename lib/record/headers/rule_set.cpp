#include "record/headers/rule_set.hpp"

#include <array>
#include <string>

#include "base/strings.hpp"

namespace kifu::go {
namespace {

struct NamedRules {
  RuleSet rules;
  std::string_view spellings;
};

using Bonus = HandicapBonus;

constexpr std::array<NamedRules, 14> named_rules{{
    {{"Japanese", RuleFamily::common, Scoring::territory, Tax::seki},
     " japanese japan jp jpn 日本 日本式 日式 일본 일본식 "},
    {{"Korean", RuleFamily::common, Scoring::territory, Tax::seki},
     " korean korea kr kor 韓国 韓國 韩国 日韩 日韓 한국 한국식 "},
    // Professionals void a long cycle; only servers forbid it.
    {{"Chinese", RuleFamily::chinese, Scoring::area, Tax::none, Bonus::each_stone},
     " chinese china cn chn 中国 中國 中国式 중국 중국식 "},
    {{"Chinese", RuleFamily::chinese, Scoring::area, Tax::none, Bonus::each_stone, Superko::positional},
     " chinesekgs chineseogs "},
    {{"Old Chinese", RuleFamily::common, Scoring::area, Tax::all},
     " oldchinese ancientchinese ancientarea stonescoring "},
    {{"Ancient territory", RuleFamily::common, Scoring::territory, Tax::all}, " ancientterritory "},
    {{"AGA", RuleFamily::common, Scoring::area_or_pass_stones, Tax::none, Bonus::all_but_one, Superko::situational},
     " aga american bga british french ffg "},
    {{"AGA with button", RuleFamily::common, Scoring::area, Tax::none, Bonus::all_but_one, Superko::situational,
      Suicide::forbidden, FirstPass::half_point},
     " agabutton "},
    {{"New Zealand", RuleFamily::common, Scoring::area, Tax::none, Bonus::none, Superko::situational, Suicide::allowed},
     " nz newzealand "},
    {{"Ing", RuleFamily::common, Scoring::area, Tax::none, Bonus::as_the_program_likes, Superko::none,
      Suicide::of_several_stones},
     " goe ing ings inggoe ingsst sst 应氏 應氏 応氏 응씨 "},
    {{"Tromp-Taylor", RuleFamily::common, Scoring::area, Tax::none, Bonus::none, Superko::positional,
      Suicide::of_several_stones},
     " tromptaylor tt "},
    {{"WMSG", RuleFamily::common, Scoring::area, Tax::none, Bonus::as_the_program_likes, Superko::none,
      Suicide::forbidden, FirstPass::point_if_white},
     " wmsg worldmindsportsgames "},
    {{"Area", RuleFamily::common, Scoring::area, Tax::none, Bonus::as_the_program_likes},
     " area areascoring areacounting 数子 數子 "},
    {{"Territory", RuleFamily::common, Scoring::territory, Tax::seki},
     " territory territoryscoring territorycounting 数目 數目 "},
}};

/// KataGo names each choice: koSIMPLEscoreAREAtaxNONEsui1whbN-1. Without its punctuation, the JSON form differs only in
/// its words and their order. A choice that is left out has KataGo's default.
RuleSet spelled_out(std::string_view key) {
  const bool is_by_area = contains_any(key, {"scorearea", "scoringarea"});
  if (!is_by_area && !contains_any(key, {"scoreterritory", "scoringterritory"})) return {.family = RuleFamily::unknown};
  RuleSet rules{"KataGo", RuleFamily::katago, is_by_area ? Scoring::area : Scoring::territory};

  if (contains(key, "taxall")) {
    rules.tax = Tax::all;
  } else if (contains(key, "taxseki") || (!is_by_area && !contains(key, "tax"))) {
    rules.tax = Tax::seki;
  } else if (contains(key, "tax") && !contains(key, "taxnone")) {
    return {.family = RuleFamily::unknown};
  }
  if (contains_any(key, {"whbn", "whitehandicapbonusn"}))
    rules.handicap_bonus = contains_any(key, {"whbn1", "bonusn1"}) ? Bonus::all_but_one : Bonus::each_stone;
  // Under its territory rules, superko ends with the main phase of the game.
  if (is_by_area && contains(key, "kopositional")) rules.superko = Superko::positional;
  if (is_by_area && contains(key, "kosituational")) rules.superko = Superko::situational;
  if (!contains_any(key, {"sui0", "suicidefalse"})) rules.suicide = Suicide::of_several_stones;
  if (contains_any(key, {"button1", "buttontrue"})) rules.first_pass = FirstPass::half_point;
  return rules;
}

/// Archives also keep the terms of a match in `RU`, such as 黑先贴4目半.
bool is_remark(std::string_view key) {
  return is_one_of(key, {"", "pairgo", "rengo", "uchikomi", "wgiveskomi", "wwinsjigo", "bwinsjigo",
                         "freehandicapplacement"}) ||
         ((key.starts_with("黑") || key.starts_with("黒")) && (key.ends_with("目") || key.ends_with("目半")));
}

}  // namespace

RuleSet rule_set_named(std::string_view text) {
  std::string key = " ";
  for (const char c : text) {
    if (is_letter(c) || is_digit(c) || !is_ascii(c)) key += to_lower(c);
  }
  for (const std::string_view word : {"rules", "rule", "ルール", "规则", "規則", "룰"}) {
    if (key.size() > word.size() + 1 && key.ends_with(word)) key.erase(key.size() - word.size());
  }
  key += ' ';
  for (const NamedRules& entry : named_rules) {
    if (contains(entry.spellings, key)) return entry.rules;
  }
  if (is_remark(trim(key))) return {};
  const bool lists_choices = text.starts_with('{') || key.starts_with(" ko");
  return lists_choices ? spelled_out(key) : RuleSet{.family = RuleFamily::unknown};
}

}  // namespace kifu::go
