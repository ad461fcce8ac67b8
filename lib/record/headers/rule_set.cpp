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

constexpr std::array<NamedRules, 9> named_rules{{
    {{"Japanese", RuleFamily::common, Scoring::territory}, " japanese japan jp jpn "},
    {{"Korean", RuleFamily::common, Scoring::territory}, " korean korea kr kor "},
    // Professionals void a long cycle; only servers forbid it.
    {{"Chinese", RuleFamily::chinese, Scoring::area_less_handicap}, " chinese china cn chn "},
    {{"Chinese", RuleFamily::chinese, Scoring::area_less_handicap, Superko::positional}, " chinesekgs chineseogs "},
    {{"Old Chinese", RuleFamily::common, Scoring::stones}, " oldchinese ancientchinese stonescoring "},
    {{"AGA", RuleFamily::common, Scoring::area_or_pass_stones, Superko::situational}, " aga bga french "},
    {{"New Zealand", RuleFamily::common, Scoring::area, Superko::situational, Suicide::allowed}, " nz newzealand "},
    {{"Ing", RuleFamily::common, Scoring::area_as_the_program_likes, Superko::none, Suicide::of_several_stones},
     " goe ing inggoe ingsst "},
    {{"Tromp-Taylor", RuleFamily::common, Scoring::area, Superko::positional, Suicide::of_several_stones},
     " tromptaylor tt "},
}};

/// KataGo names each choice: koSIMPLEscoreAREAtaxNONEsui1.
RuleSet spelled_out(std::string_view key) {
  RuleSet rules{"KataGo", RuleFamily::katago, Scoring::other};
  if (contains(key, "scoreareataxnone") && !contains(key, "button1"))
    rules.scoring = Scoring::area_as_the_program_likes;
  // Under its territory rules, superko ends with the main phase of the game.
  if (contains(key, "kopositionalscorearea")) rules.superko = Superko::positional;
  if (contains(key, "kosituationalscorearea")) rules.superko = Superko::situational;
  if (contains(key, "sui1")) rules.suicide = Suicide::of_several_stones;
  return rules;
}

}  // namespace

RuleSet rule_set_named(std::string_view text) {
  std::string key = " ";
  for (const char c : text) {
    if (is_letter(c) || is_digit(c)) key += to_lower(c);
  }
  if (key.starts_with(" ko") && contains(key, "sui")) return spelled_out(key);
  if (key.ends_with("rules")) key.resize(key.size() - 5);
  key += ' ';
  for (const NamedRules& entry : named_rules) {
    if (contains(entry.spellings, key)) return entry.rules;
  }
  return {.family = text.empty() ? RuleFamily::unnamed : RuleFamily::unknown};
}

}  // namespace kifu::go
