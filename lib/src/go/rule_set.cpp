#include "go/rule_set.hpp"

#include <array>
#include <string>

#include "text/strings.hpp"

namespace kifu::go {
namespace {

struct Entry {
  RuleSet rules;
  std::string_view spellings;
};

constexpr std::array<Entry, 8> table{{
    {{"Japanese"}, " japanese japan jp jpn "},
    {{"Korean"}, " korean korea kr kor "},
    {{"Chinese"}, " chinese china cn chn chinesekgs chineseogs "},
    {{"Old Chinese"}, " oldchinese ancientchinese stonescoring "},
    {{"AGA"}, " aga bga french "},
    {{"New Zealand", Suicide::allowed}, " nz newzealand "},
    {{"Ing", Suicide::of_several_stones}, " goe ing inggoe ingsst "},
    {{"Tromp-Taylor", Suicide::of_several_stones}, " tromptaylor tt "},
}};

}  // namespace

RuleSet rule_set_named(std::string_view text) {
  std::string key = " ";
  for (const char c : text) {
    if (is_letter(c) || is_digit(c)) key += to_lower(c);
  }
  // KataGo spells each choice out: koSIMPLEscoreAREAtaxNONEsui1.
  if (key.starts_with(" ko") && contains(key, "sui")) {
    return {"KataGo", contains(key, "sui1") ? Suicide::of_several_stones : Suicide::forbidden};
  }
  if (key.ends_with("rules")) key.resize(key.size() - 5);
  key += ' ';
  for (const Entry& entry : table) {
    if (contains(entry.spellings, key)) return entry.rules;
  }
  return {};
}

}  // namespace kifu::go
