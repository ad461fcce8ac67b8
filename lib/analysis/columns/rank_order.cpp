#include "analysis/columns/rank_order.hpp"

#include <string>

#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "board/shogi/notation.hpp"

namespace kifu {

std::optional<double> rank_order(std::string_view rank, GameKind game) {
  constexpr double professional = 100;
  const std::string text = lowered(narrowed(trim(rank)));
  Scanner scanner{text};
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
  if (!number) return std::nullopt;
  if (scanner.eat_any({"k", "級", "级", "급"})) return 1 - *number;
  if (scanner.eat('p')) return professional + *number;
  if (!scanner.eat_any({"d", "段", "단"})) return std::nullopt;
  return *number + (is_professional ? professional : 0);
}

}  // namespace kifu
