#include "record/headers/plain_value.hpp"

#include <optional>

#include "base/scanner.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

/// How many numbers the text holds; nothing unless all else is blanks and the words, which have blanks between them.
std::optional<int> numbers_among(std::string_view text, std::string_view words, bool has_decimals) {
  const std::string plain = lowered(narrowed(text));
  int numbers = 0;
  for (Scanner scanner{plain}; !scanner.done();) {
    if (scanner.eat(' ')) continue;
    if (!scanner.take_while(is_digit).empty()) {
      if (has_decimals && scanner.eat_any({".", ",", "。"})) scanner.take_while(is_digit);
      ++numbers;
      continue;
    }
    std::size_t longest = 0;
    for (Scanner list{words}; !list.done();) {
      if (const std::string_view word = list.word(); scanner.rest().starts_with(word))
        longest = std::max(longest, word.size());
    }
    if (scanner.take(longest).empty()) return std::nullopt;
  }
  return numbers;
}

bool is_one_amount(std::string_view text, std::string words) {
  words += " 一 二 两 三 四 五 六 七 八 九 十 百 零 分之 又 / 半 반 ½ 目 집 点 點 子 points point pts 黑 黒 白 흑 백";
  return numbers_among(text, words, true).value_or(4) <= (contains(text, "/") ? 3 : 1);
}

}  // namespace

bool is_plain_date(std::string_view text, const Date& date) {
  const int fields = 1 + (date.month > 0 ? 1 : 0) + (date.day > 0 ? 1 : 0);
  if (const std::optional<int> numbers =
          numbers_among(text, "- / . 年 月 日 년 월 일 明治 大正 昭和 平成 令和", false)) {
    return *numbers == fields || (*numbers == 1 && trim(text).size() == 8);
  }
  int months = 0;
  std::string rest;
  const std::string plain = lowered(text);
  for (Scanner scanner{plain}; !scanner.done();) {
    const std::string_view word = scanner.take_while(is_letter);
    const bool is_month =
        word.size() >= 3 &&
        contains(" january february march april may june july august september october november december",
                 std::string{" "}.append(word));
    months += is_month ? 1 : 0;
    rest.append(is_month ? " " : word).append(scanner.take(1));
  }
  return months == 1 && numbers_among(rest, ", . - st nd rd th of", false) == fields - 1;
}

bool is_plain_komi(std::string_view text) { return is_one_amount(text, "- 贴 貼 コミ 込 덤 倒贴 倒貼 不贴 不貼 なし"); }

bool is_plain_result(std::string_view text) {
  return is_one_amount(
      text,
      "+ . b w r t f black white wins win won by on resign resigns resigned resignation time timeout forfeit jigo draw "
      "胜 勝 勝ち 승 中盘 中盤 中押 中押し 불계 超时 超時 時間切れ 시간 不战 不戰 不戦 持碁 ジゴ 和棋 무승부");
}

}  // namespace kifu
