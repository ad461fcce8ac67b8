#include "record/go_headers.hpp"

#include <fmt/format.h>

#include <array>

#include "base/scanner.hpp"
#include "base/utf8.hpp"

namespace kifu::go {
namespace {

/// Digits with a decimal point or comma, or Chinese numerals below a thousand.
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

/// The first amount in the text, in points: `6目半`, `半目`, `1又3/4子`, `3.5집`, `1 5/6`. A stone (子) is two points.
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

/// How the game was won, from the words after the name of a side.
Result won_by(Color winner, std::string_view how) {
  const Winner side = win_for(winner);
  if (how == "r" || contains_any(how, {"resign", "中盘", "中盤", "中押", "불계", "认输", "認輸", "投了"})) {
    return {side, Ending::resignation};
  }
  if (how == "t" || contains_any(how, {"time", "时", "時", "시간"})) return {side, Ending::time};
  if (contains_any(how, {"illegal", "foul", "反則", "反则", "犯规", "犯規", "반칙"})) return {side, Ending::foul};
  if (how == "f" ||
      contains_any(how, {"forfeit", "default", "disconnect", "不战", "不戰", "不戦", "弃权", "棄権", "기권", "부전"})) {
    return {side, Ending::forfeit};
  }
  const std::optional<double> margin = how.starts_with(',') ? std::nullopt : first_amount(how);
  if (margin && *margin >= 0) return {side, Ending::score, margin};
  return {side};
}

struct NamedSide {
  Color color;
  std::string_view after;
};

std::optional<NamedSide> first_side_named(std::string_view text) {
  for (Scanner scanner{text}; !scanner.done();) {
    const std::string_view word = scanner.take_while(is_letter);
    if (word == "black" || word == "b" || (word.empty() && scanner.eat_any({"黑", "黒", "흑"}))) {
      return NamedSide{Color::black, scanner.rest()};
    }
    if (word == "white" || word == "w" || (word.empty() && scanner.eat_any({"白", "백"}))) {
      return NamedSide{Color::white, scanner.rest()};
    }
    if (word.empty()) scanner.take(1);
  }
  return std::nullopt;
}

std::size_t first_of(std::string_view text, std::initializer_list<std::string_view> words) {
  std::size_t first = npos;
  for (const std::string_view word : words) first = std::min(first, text.find(word));
  return first;
}

std::optional<Result> result_without_winner(std::string_view text) {
  if (is_one_of(text, {"0", "0.0", "jigo"}) || contains_any(text, {"持碁", "ジゴ", "빅"}))
    return Result{Winner::draw, Ending::score};
  if (text.starts_with("draw") || text == "tie" || contains_any(text, {"和棋", "和局", "平局", "무승부", "引き分け"})) {
    return Result{Winner::draw};
  }
  if (contains_any(text, {"void", "no result", "not played", "unplayed", "no game", "cancel", "annul", "不成立",
                          "无胜负", "無勝負", "무효"}))
    return Result{Winner::unknown, Ending::voided};
  if (contains_any(text, {"unfinished", "suspended", "adjourned", "打ち掛", "打掛", "打挂", "中断", "未完", "중단"})) {
    return Result{Winner::unknown, Ending::suspended};
  }
  if (text.starts_with("both los")) return Result{Winner::unknown, Ending::forfeit};
  // A problem keeps its goal here: 白先黑死.
  const bool is_goal = contains_any(text, {"黑先", "黒先", "白先", "흑선", "백선"}) && !contains(text, "先番");
  if (is_goal || is_one_of(text, {"", "?", "-", "unknown", "not known", "none", "n/a", "不明", "不详", "未知"}))
    return Result{};
  return std::nullopt;
}

}  // namespace

std::optional<Result> parse_result(std::string_view text) {
  const std::string plain = lowered(narrowed(trim(text)));
  if (plain.starts_with("b+") || plain.starts_with("w+")) {
    const Color winner = plain[0] == 'b' ? Color::black : Color::white;
    const std::string_view how = trim(std::string_view{plain}.substr(2));
    if (how == "r") return Result{win_for(winner), Ending::resignation};
    if (const std::optional<double> margin = whole_decimal(how); margin >= 0)
      return Result{win_for(winner), Ending::score, margin};
    return won_by(winner, how);
  }
  if (const std::optional<Result> result = result_without_winner(plain)) return result;

  const std::optional<NamedSide> side = first_side_named(plain);
  if (!side) return std::nullopt;
  // In 黑超时，白胜 the winner is the side named last before the word for winning.
  const std::size_t win_word = first_of(side->after, {"wins", "won", "胜", "勝", "승"});
  std::optional<NamedSide> nearest;
  for (auto next = first_side_named(side->after.substr(0, win_word)); next && win_word != npos;
       next = first_side_named(next->after))
    nearest = next;
  if (nearest) {
    Result result = won_by(nearest->color, side->after);
    result.margin = first_amount(side->after.substr(offset_in(side->after, nearest->after)));
    if (result.ending != Ending::score || !result.margin)
      result = {result.winner, result.ending == Ending::score ? Ending::unknown : result.ending};
    return result;
  }
  std::string_view how = trim(side->after);
  const std::size_t wins = first_of(how, {"+", "win", "won", "by ", "胜", "勝", "승"});
  const std::size_t loses = first_of(
      how, {"los", "resigns", "resigned", "forfeit", "ran out", "负", "負", "败", "敗", "认输", "認輸", "投了", "패"});
  if (wins == npos && loses == npos && !how.empty() && !contains_any(how, {"中押", "불계"})) return std::nullopt;
  if (how.starts_with('+')) how = trim(how.substr(1));
  return won_by(loses < wins ? opponent(side->color) : side->color, how);
}

bool is_standard_result(std::string_view text) {
  if (!text.starts_with("B+") && !text.starts_with("W+")) return is_one_of(text, {"0", "Draw", "Void", "?"});
  const std::string_view how = text.substr(2);
  return is_one_of(how, {"", "R", "Resign", "T", "Time", "F", "Forfeit"}) || (is_digit(how[0]) && whole_decimal(how));
}

std::string standard_result(const Result& result) {
  if (result.winner == Winner::draw) return result.ending == Ending::score ? "0" : "Draw";
  if (result.winner == Winner::unknown) return result.ending == Ending::unknown ? "" : "Void";
  const std::string side = result.winner == Winner::black ? "B+" : "W+";
  switch (result.ending) {
    case Ending::resignation: return side + "R";
    case Ending::time: return side + "T";
    case Ending::foul:
    case Ending::forfeit: return side + "F";
    default: return result.margin ? fmt::format("{}{:g}", side, *result.margin) : side;
  }
}

std::optional<double> seconds_in(std::string_view value) {
  const std::string text = lowered(narrowed(value));
  double seconds = 0;
  for (Scanner scanner{text}; !scanner.done(); scanner.skip_blanks()) {
    const std::optional<double> amount = scanner.decimal();
    scanner.skip_blanks();
    int unit = 0;
    if (scanner.eat_any({"hours", "hour", "h", "時間", "小时", "小時", "시간"})) unit = 3600;
    if (unit == 0 && scanner.eat_any({"minutes", "min", "m", "分钟", "分", "분"})) unit = 60;
    if (unit == 0 && scanner.eat_any({"seconds", "sec", "s", "秒", "초"})) unit = 1;
    if (!amount || unit == 0) return std::nullopt;
    seconds += *amount * unit;
  }
  return seconds;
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
