#include "record/headers/amounts.hpp"

#include <fmt/format.h>

#include <array>

#include "base/scanner.hpp"
#include "base/utf8.hpp"

namespace kifu::go {

std::optional<double> take_number(Scanner& scanner) {
  if (std::optional<double> number = scanner.decimal()) {
    Scanner ahead = scanner;
    if (ahead.eat_any({",", "。"}) && ahead.eat('5') && !is_digit(ahead.peek())) {
      scanner = ahead;
      *number += *number < 0 ? -0.5 : 0.5;
    }
    return number;
  }
  constexpr std::array<std::string_view, 9> digits{"一", "二", "三", "四", "五", "六", "七", "八", "九"};
  const auto take_digit = [&] {
    for (std::size_t index = 0; index < digits.size(); ++index) {
      if (scanner.eat(digits[index])) return static_cast<int>(index) + 1;
    }
    return scanner.eat("两") ? 2 : 0;
  };
  int total = 0;
  int digit = take_digit();
  for (const auto& [word, value] : {std::pair{"百", 100}, {"十", 10}}) {
    if (!scanner.eat(word)) continue;
    total += std::max(digit, 1) * value;
    scanner.eat("零");
    digit = take_digit();
  }
  return total + digit > 0 ? std::optional<double>{total + digit} : std::nullopt;
}

namespace {

/// `3/4` or `四分之三`, whose first number has been taken.
std::optional<double> finish_fraction(double first, Scanner& scanner) {
  Scanner ahead = scanner;
  const bool is_reversed = ahead.eat("分之");
  if (!is_reversed && !ahead.eat('/')) return std::nullopt;
  const double second = take_number(ahead).value_or(0);
  if (first == 0 || second == 0) return std::nullopt;
  scanner = ahead;
  return is_reversed ? second / first : first / second;
}

}  // namespace

std::optional<double> first_amount(std::string_view text) {
  for (Scanner scanner{text}; !scanner.done();) {
    std::optional<double> amount = take_number(scanner);
    if (!amount && scanner.eat_any({"半", "반"})) amount = 0.5;
    if (!amount) {
      scanner.take(first_utf8(scanner.rest()).length);
      continue;
    }
    if (scanner.eat_any({"手", "수", " moves"})) continue;
    if (const std::optional<double> fraction = finish_fraction(*amount, scanner)) amount = fraction;
    if (Scanner ahead = scanner; ahead.eat_any({"又", " "})) {
      const std::optional<double> fraction = finish_fraction(take_number(ahead).value_or(0), ahead);
      *amount += fraction.value_or(0);
      if (fraction) scanner = ahead;
    }
    scanner.skip_blanks();
    const bool in_stones = scanner.eat("子");
    scanner.eat_any({"目", "집", "点", "點"});
    if (scanner.eat_any({"半", "반", "½"})) *amount += 0.5;
    return in_stones || scanner.eat("子") ? *amount * 2 : *amount;
  }
  return std::nullopt;
}

std::string as_real(double number) {
  std::string text = fmt::format("{:.6f}", number);
  while (text.back() == '0') text.pop_back();
  if (text.back() == '.') text.pop_back();
  return text;
}

int parse_handicap(std::string_view text) {
  const std::string plain = narrowed(text);
  Scanner scanner{plain};
  scanner.eat_any({"让", "讓"});
  return static_cast<int>(std::clamp(take_number(scanner).value_or(0), 0.0, 9999.0));
}

std::optional<double> parse_komi_words(std::string_view text) {
  const std::string plain = narrowed(text);
  if (contains_any(plain, {"不贴", "不貼", "无贴", "なし", "없음"})) return 0;
  const std::optional<double> amount = first_amount(plain);
  if (amount && contains_any(plain, {"倒贴", "倒貼", "逆", "白贴", "白貼", "역덤"})) return -*amount;
  return amount;
}

}  // namespace kifu::go
