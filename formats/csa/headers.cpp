#include "formats/csa/headers.hpp"

#include <fmt/format.h>

#include <array>
#include <string>

#include "base/date.hpp"
#include "base/scanner.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace kifu::csa {
namespace {

struct Key {
  std::string_view csa;
  std::string_view kif;
  bool needs_v3 = false;
  /// What the value must be once its digits and decimal points are taken out; null for any value.
  const char* punctuation = nullptr;
};

constexpr std::array<Key, 14> keys{{
    {"$EVENT", "棋戦"},
    {"$SITE", "場所"},
    {"$START_TIME", "開始日時"},
    {"$END_TIME", "終了日時"},
    {"$OPENING", "戦型"},
    {"$TIME_LIMIT", "持ち時間", false, ":+"},
    {"$TIME", "持ち時間", true, "++"},
    {"$TIME+", "先手持ち時間", true, "++"},
    {"$TIME-", "後手持ち時間", true, "++"},
    {"$MAX_MOVES", "最大手数", true, ""},
    {"$NOTE", "備考", true},
    {"$START", "開始日時"},
    {"$TIMET+", "先手持ち時間", true, "++"},
    {"$TIMET-", "後手持ち時間", true, "++"},
}};

bool has_words(std::string_view text) {
  for (Scanner scanner{text}; !scanner.done();) {
    if (scanner.take_while(is_digit).empty() &&
        !scanner.eat_any({"/", "-", ".", ":", " ", "(", ")", "年", "月", "日", "火", "水", "木", "金", "土"}))
      return true;
  }
  return false;
}

}  // namespace

std::string standard_time(std::string_view value) {
  const std::string text = narrowed(value);
  std::array<int, 7> numbers{};
  std::size_t count = 0;
  for (Scanner scanner{text}; !scanner.done() && count < numbers.size();) {
    if (const std::optional<int> number = scanner.number()) {
      numbers[count++] = *number;
    } else {
      scanner.take(1);
    }
  }
  const auto [year, month, day, hour, minute, second, unused] = numbers;
  const bool has_time = (count == 5 || count == 6) && contains(text, ":");
  if ((count != 3 && !has_time) || parse_date(text).date != Date{year, month, day} || day == 0 || has_words(text)) {
    return "";
  }
  const std::string date = fmt::format("{:04}/{:02}/{:02}", year, month, day);
  return has_time ? fmt::format("{} {:02}:{:02}:{:02}", date, hour, minute, second) : date;
}

std::string escaped_note(std::string_view text) {
  std::string value;
  for (Scanner scanner{text}; !scanner.done();) {
    if (scanner.peek() == '\\' && scanner.peek(1) != 'n') value += '\\';
    value += scanner.take(1);
  }
  return value;
}

std::string unescaped_note(std::string_view value) {
  std::string text;
  for (Scanner scanner{value}; !scanner.done();) text += scanner.eat("\\\\") ? "\\" : scanner.take(1);
  return text;
}

std::string_view kif_key_for(std::string_view key) {
  const auto known = std::ranges::find(keys, key, &Key::csa);
  return known == keys.end() ? key : known->kif;
}

std::string_view key_for(std::string_view kif_key, std::string_view value, bool is_v3) {
  for (const Key& key : keys) {
    if (key.kif != kif_key || (key.needs_v3 && !is_v3)) continue;
    if (key.punctuation == nullptr) return key.csa;
    std::string punctuation{value};
    std::erase_if(punctuation, [](char c) { return is_digit(c) || c == '.'; });
    if (punctuation == key.punctuation) return key.csa;
  }
  const bool is_own_key =
      kif_key.starts_with('$') && kif_key == trim(kif_key) && kif_key.find_first_of(":\r\n") == npos;
  return is_own_key ? kif_key : std::string_view{};
}

bool is_comment_key(std::string_view kif_key) {
  const bool is_word =
      !kif_key.empty() && kif_key.size() <= 60 && !contains_any(kif_key, {"：", wide_space}) &&
      std::ranges::all_of(kif_key, [](char c) { return !is_ascii(c) || is_letter(c) || is_digit(c) || c == '_'; });
  // A stray comment may not stand in for what CSA has its own way to say.
  return is_word && key_for(kif_key, "-", false).empty() &&
         !is_one_of(kif_key, {"先手", "後手", "上手", "下手", "手合割"});
}

}  // namespace kifu::csa
