#include "record/headers/rank.hpp"

#include <algorithm>
#include <cstdint>
#include <string>

#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "record/headers/amounts.hpp"
#include "record/headers/rank_words.hpp"

namespace kifu {
namespace {

enum class RankUnit : std::uint8_t { none, kyu, dan, professional };

RankUnit take_unit(Scanner& lower_case) {
  if (lower_case.eat_any({"kyu", "k", "級", "级", "급"})) return RankUnit::kyu;
  if (lower_case.eat_any({"dan", "d", "段", "단"})) return RankUnit::dan;
  return lower_case.eat('p') ? RankUnit::professional : RankUnit::none;
}

constexpr double professional_base = 100;
/// 十段, itself a title, comes here by its number.
constexpr double title_order = professional_base + 10;

bool says_amateur(std::string_view plain) {
  for (Scanner scanner{plain}; !scanner.done(); scanner.take(1)) {
    if (is_one_of(scanner.take_while(is_letter), {"a", "am", "ama", "amateur", "dama", "student"})) return true;
  }
  return contains_any(plain, {"アマ", "业余", "業餘", "아마", "学生", "高校", "中学", "小学"});
}

bool names_professional_title(std::string_view plain, GameKind game) {
  if (says_amateur(plain) || (game == GameKind::go && contains(plain, "shogi"))) return false;
  for (Scanner scanner{plain}; !scanner.done(); scanner.take(1)) {
    const std::string_view word = scanner.take_while(is_letter);
    if (std::ranges::count(western_titles, word) > 0 ||
        is_one_of(word, {"honinbou", "ouza", "ryusei", "kakusei", "saikyo", "okan", "shinjin", "cup", "kiin", "mingren",
                         "tianyuan", "guksu", "kuksu", "myeongin", "ryuou", "oi", "kio", "osho", "eio"}))
      return true;
  }
  return std::ranges::any_of(asian_titles, [plain](std::string_view title) { return contains(plain, title); }) ||
         contains_any(plain, {"竜星", "藤花", "冠", "杯", "명인", "국수", "기성", "왕위", "천원", "ki-in 1st"});
}

/// For a text that starts with a kyu or a dan.
std::optional<double> order_of_grade(std::string_view plain, GameKind game) {
  Scanner scanner{plain};
  const auto skip_marks = [&scanner] { scanner.take_while([](char c) { return contains(" -.([", {&c, 1}); }); };
  skip_marks();
  scanner.eat_any({"amateur", "ama", "アマチュア", "アマ", "业余", "業餘", "아마"});
  const bool has_prefix = scanner.eat_any({"professional", "pro", "p", "职业", "職業", "专业", "プロ", "프로"});
  scanner.eat("女流");
  skip_marks();
  const bool is_in_kanji = !is_digit(scanner.peek());
  const std::optional<double> number = scanner.eat_any({"初", "초"}) ? 1 : go::take_number(scanner);
  if (!number) return std::nullopt;
  scanner.eat_any({"st", "nd", "rd", "th"});
  skip_marks();
  if (scanner.done() && has_prefix) return professional_base + *number;
  if (scanner.rest() == "a") return number;
  const RankUnit unit = take_unit(scanner);
  const std::string_view tail = scanner.take_while(is_letter);
  if (unit == RankUnit::none || !is_one_of(tail, {"", "p", "ro", "ama"})) return std::nullopt;
  if (unit == RankUnit::kyu) return 1 - *number;
  const bool says_professional =
      has_prefix || unit == RankUnit::professional || tail == "p" || contains_any(scanner.rest(), {"pro", "プロ"});
  const bool is_usually_professional = is_in_kanji && (game == GameKind::go || *number == 10);
  return *number + (says_professional || (is_usually_professional && !says_amateur(plain)) ? professional_base : 0);
}

}  // namespace

std::optional<double> Rank::order(GameKind game) const {
  const std::string plain = lowered(narrowed(text));
  std::optional<double> weakest;
  for (std::string_view rest = plain; !rest.empty();) {
    const std::string_view one = trim(take_field(rest, '&'));
    std::optional<double> order = order_of_grade(one, game);
    if (!order && names_professional_title(one, game)) order = title_order;
    if (!order) return std::nullopt;
    weakest = std::min(*order, weakest.value_or(*order));
  }
  return weakest;
}

bool Rank::is_title() const { return order(GameKind::shogi) == title_order; }

std::optional<double> Rank::rating() const {
  Scanner scanner{text};
  const std::optional<double> number = scanner.decimal();
  return number >= lowest_rating && is_one_of(scanner.rest(), {"", "?", "*"}) ? number : std::nullopt;
}

bool Rank::is_impossible() const {
  Scanner scanner{text};
  const int number = scanner.number().value_or(0);
  if (number <= 10) return false;
  scanner.skip_blanks();
  const std::string word = lowered(scanner.take_while([](char c) { return is_letter(c) || !is_ascii(c); }));
  Scanner rest{word};
  const RankUnit unit = take_unit(rest);
  // Servers rank engines somewhat above 9 dan, and beginners somewhat below 30 kyu.
  return rest.done() && (unit == RankUnit::professional || (unit == RankUnit::dan && number > 15) ||
                         (unit == RankUnit::kyu && number > 50));
}

}  // namespace kifu
