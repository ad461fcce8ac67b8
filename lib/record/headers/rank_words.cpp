#include "record/headers/rank_words.hpp"

#include <algorithm>
#include <optional>

#include "base/scanner.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

// Each of the `drop` functions may leave the text cut anywhere when it fails.

bool drop_kanji_digit(std::string_view& text) {
  return drop_ending(text, {"一", "二", "三", "四", "五", "六", "七", "八", "九"});
}

bool drop_digits(std::string_view& text, int highest) {
  const std::string_view whole = text;
  // Narrow and wide digits are not mixed in one number.
  while (drop_ending(text, {"０", "１", "２", "３", "４", "５", "６", "７", "８", "９"})) {
  }
  if (text.size() == whole.size()) text = text.substr(0, text.find_last_not_of("0123456789") + 1);
  const std::optional<int> number = whole_number(narrowed(whole.substr(text.size())));
  return number >= 1 && number <= highest;
}

/// A given name may end with a numeral too, so only a tens digit of 十 is taken.
bool drop_kanji_below_twenty(std::string_view& text) {
  const bool has_units = drop_kanji_digit(text);
  return drop_ending(text, {"十"}) || has_units;
}

constexpr int highest_dan = 10;
constexpr int lowest_kyu = 50;

bool drop_asian_rank(std::string_view& text) {
  if (drop_ending(text, {"段", "단"})) {
    if (!drop_ending(text, {"初", "十", "초"}) && !drop_kanji_digit(text) && !drop_digits(text, highest_dan))
      return false;
  } else if (!drop_ending(text, {"級", "级", "급"}) ||
             (!drop_ending(text, {"初"}) && !drop_kanji_below_twenty(text) && !drop_digits(text, lowest_kyu))) {
    return false;
  }
  drop_ending(text, {"女流", "アマ", "プロ", "奨励会", "指導棋士", "业余", "業餘", "职业", "職業", "아마", "프로"});
  return true;
}

bool drop_title(std::string_view& text, const auto& titles) {
  return std::ranges::any_of(titles, [&text](std::string_view title) { return drop_ending(text, {title}); });
}

bool drop_asian_title(std::string_view& text) {
  if (drop_ending(text, {"冠"})) {
    if (!drop_kanji_digit(text)) return false;
  } else if (!drop_title(text, asian_titles) && !drop_ending(text, {"王將", "名将", "倉敷藤花"})) {
    return false;
  }
  if (std::string_view rest = text; drop_ending(rest, {"世"}) && drop_kanji_below_twenty(rest)) {
    text = rest;
    if (drop_ending(rest, {"二"}) && !rest.empty()) text = rest;
  }
  drop_ending(text, {"女流", "アマ", "学生"});
  drop_ending(text, {"永世", "名誉", "前"});
  // 雪の女王 holds no title.
  return !text.ends_with("の");
}

/// 山田アマ, but not the end of a word in katakana.
bool drop_standing(std::string_view& text) {
  if (!drop_ending(text, {"アマ", "プロ", "女流"})) return false;
  const char32_t before = text.size() < 3 ? U' ' : first_utf8(text.substr(text.size() - 3)).code;
  return before < U'ァ' || before > U'ー';
}

bool starts_a_word(std::string_view before) {
  return before.empty() || trim_end(before).size() < before.size() || before.ends_with(',') || before.ends_with('/');
}

bool drop_western_rank(std::string_view& text) {
  drop_ending(text, {"*", "?"});
  const bool is_spelled_out = drop_ending(text, {"-dan", " dan", "dan"});
  const bool is_dan = is_spelled_out || drop_ending(text, {"d", "p", "ｄ", "Ｄ", "ｐ", "Ｐ"});
  if (!is_dan && !drop_ending(text, {"-kyu", " kyu", "kyu", "k", "ｋ", "Ｋ"})) return false;
  return drop_digits(text, is_dan ? highest_dan : lowest_kyu) && (starts_a_word(text) || !is_ascii(text.back()));
}

bool drop_western_title(std::string_view& text) {
  if (!drop_title(text, western_titles)) return false;
  drop_ending(text, {"honorary ", "women's "});
  return starts_a_word(text);
}

}  // namespace

bool drop_ending(std::string_view& text, std::initializer_list<std::string_view> endings) {
  const auto* found = std::ranges::find_if(endings, [text](std::string_view ending) {
    return text.size() >= ending.size() && equals_ignoring_case(text.substr(text.size() - ending.size()), ending);
  });
  if (found == endings.end()) return false;
  text.remove_suffix(found->size());
  return true;
}

std::string_view rank_word_at_end(std::string_view text) {
  for (const auto drop : {drop_asian_rank, drop_asian_title, drop_standing, drop_western_rank, drop_western_title}) {
    if (std::string_view rest = text; drop(rest)) return text.substr(rest.size());
  }
  return {};
}

}  // namespace kifu
