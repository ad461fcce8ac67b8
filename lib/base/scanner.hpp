#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "base/strings.hpp"

namespace kifu {

/// A cursor over a piece of text. Every `eat` either consumes what it names or leaves the cursor alone.
class Scanner {
 public:
  constexpr explicit Scanner(std::string_view text) : rest_{text} {}

  constexpr bool done() const { return rest_.empty(); }
  constexpr std::string_view rest() const { return rest_; }
  /// The byte `ahead` of the cursor, or NUL past the end.
  constexpr char peek(std::size_t ahead = 0) const { return ahead < rest_.size() ? rest_[ahead] : '\0'; }
  /// What has been consumed since `start` was the `rest()`.
  constexpr std::string_view since(std::string_view start) const { return {start.data(), rest_.data()}; }

  constexpr std::string_view take(std::size_t count) {
    const std::string_view taken{rest_.data(), std::min(count, rest_.size())};
    rest_.remove_prefix(taken.size());
    return taken;
  }

  template <typename Predicate>
  constexpr std::string_view take_while(Predicate accepts) {
    std::size_t count = 0;
    while (count < rest_.size() && accepts(rest_[count])) ++count;
    return take(count);
  }

  constexpr bool eat(char c) {
    if (!rest_.starts_with(c)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  constexpr bool eat(std::string_view word) {
    if (rest_.size() < word.size() || !is_same_word({rest_.data(), word.size()}, word)) return false;
    rest_.remove_prefix(word.size());
    return true;
  }

  constexpr bool eat_any(std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [this](std::string_view word) { return eat(word); });
  }

  constexpr void skip_blanks() { rest_ = trim_start(rest_); }

  /// The next run of non-blank characters.
  constexpr std::string_view word() {
    skip_blanks();
    std::size_t count = 0;
    while (count < rest_.size() && !starts_with_blank(rest_.substr(count))) ++count;
    return take(count);
  }

  /// One to nine digits, so the value always fits and may be multiplied in 64 bits.
  constexpr std::optional<int> number() {
    int value = 0;
    std::size_t count = 0;
    for (; count < rest_.size() && is_digit(rest_[count]); ++count) {
      if (count == 9) return std::nullopt;
      value = value * 10 + (rest_[count] - '0');
    }
    if (count == 0) return std::nullopt;
    rest_.remove_prefix(count);
    return value;
  }

  /// `6`, `-6.5` or `.5`.
  constexpr std::optional<double> decimal() {
    Scanner ahead = *this;
    const bool negative = ahead.eat('-');
    if (!negative) ahead.eat('+');
    const std::optional<int> whole = ahead.number();
    const bool has_fraction = ahead.peek() == '.' && is_digit(ahead.peek(1));
    if (!whole && !has_fraction) return std::nullopt;
    double digits = whole.value_or(0);
    double scale = 1;
    if (has_fraction) {
      ahead.take(1);
      for (const char digit : ahead.take_while(is_digit).substr(0, 6)) {
        digits = digits * 10 + (digit - '0');
        scale *= 10;
      }
    }
    *this = ahead;
    return (negative && digits != 0 ? -digits : digits) / scale;
  }

 private:
  std::string_view rest_;
};

/// The value of a text that is a number, blanks aside, and nothing else.
constexpr std::optional<int> whole_number(std::string_view text) {
  Scanner scanner{trim(text)};
  const std::optional<int> value = scanner.number();
  return scanner.done() ? value : std::nullopt;
}

constexpr std::optional<double> whole_decimal(std::string_view text) {
  Scanner scanner{trim(text)};
  const std::optional<double> value = scanner.decimal();
  return scanner.done() ? value : std::nullopt;
}

}  // namespace kifu
