#include "record/headers/rank.hpp"

#include <cstdint>
#include <string>

#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "board/shogi/notation.hpp"

namespace kifu {
namespace {

enum class RankUnit : std::uint8_t { none, kyu, dan, professional };

RankUnit take_unit(Scanner& lower_case) {
  if (lower_case.eat_any({"kyu", "k", "級", "级", "급"})) return RankUnit::kyu;
  if (lower_case.eat_any({"dan", "d", "段", "단"})) return RankUnit::dan;
  return lower_case.eat('p') ? RankUnit::professional : RankUnit::none;
}

}  // namespace

std::optional<double> Rank::order(GameKind game) const {
  constexpr double professional = 100;
  const std::string plain = lowered(narrowed(trim(text)));
  Scanner scanner{plain};
  const bool is_amateur = scanner.eat_any({"アマ", "业余", "業餘", "아마"});
  bool is_professional = scanner.eat_any({"p", "职业", "プロ"});
  scanner.eat("女流");
  std::optional<double> number = scanner.decimal();
  if (!number) {
    is_professional = is_professional || (game == GameKind::go && !is_amateur);
    if (scanner.eat("初")) number = 1;
    for (int value = 30; value > 0 && !number; --value) {
      if (scanner.eat(shogi::kanji_number(value))) number = value;
    }
  }
  scanner.take_while([](char c) { return c == ' ' || c == '-'; });
  const RankUnit unit = take_unit(scanner);
  if (!number || unit == RankUnit::none) return std::nullopt;
  if (unit == RankUnit::kyu) return 1 - *number;
  return *number + (is_professional || unit == RankUnit::professional ? professional : 0);
}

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
