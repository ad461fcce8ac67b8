#include "record/headers/player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "base/scanner.hpp"

namespace kifu {

/// The rank must be no part of a word: `tom 1d` and `tom(1d)` are tom, but `tom1d` is someone else.
std::string_view Player::name() const {
  if (rank.text.empty()) return text;
  for (const auto& [open, close] : {std::pair{"(", ")"}, {"（", "）"}, {"[", "]"}}) {
    const std::string bracketed = fmt::format("{}{}{}", open, rank.text, close);
    if (text.ends_with(bracketed)) return trim_end(text.substr(0, text.size() - bracketed.size()));
  }
  if (!text.ends_with(rank.text) || text == rank.text) return text;
  const std::string_view bare = text.substr(0, text.size() - rank.text.size());
  const bool is_one_word = is_ascii(bare.back()) && !is_space(bare.back()) &&
                           (is_ascii(rank.text.back()) || (is_digit(bare.back()) && is_digit(rank.text.front())));
  return is_one_word ? text : trim_end(bare);
}

std::optional<double> Player::rating() const {
  if (const std::optional<double> as_rank = rank.rating()) return as_rank;
  Scanner bracket{text.substr(text.rfind('(') + 1)};
  const std::optional<int> number = bracket.number();
  const bool is_rating = contains(text, "(") && number >= lowest_rating && number < 10'000 && bracket.rest() == ")";
  return is_rating ? std::optional<double>{number} : std::nullopt;
}

Rank rank_in_name(std::string_view name) {
  for (const std::string_view bracket : {")", "）"}) name.remove_suffix(name.ends_with(bracket) ? bracket.size() : 0);
  if (!name.ends_with("段") && !name.ends_with("級")) return {};
  std::string_view rest = name.substr(0, name.size() - 3);
  const auto drop_one_of = [&rest](std::initializer_list<std::string_view> endings) {
    const auto found =
        std::ranges::find_if(endings, [&rest](std::string_view ending) { return rest.ends_with(ending); });
    rest.remove_suffix(found == endings.end() ? 0 : found->size());
    return found != endings.end();
  };
  if (!drop_one_of({"初", "一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "１", "２", "３", "４",
                    "５", "６", "７", "８", "９", "1",  "2",  "3",  "4",  "5",  "6",  "7",  "8",  "9",  "10"}))
    return {};
  if (name.ends_with("級")) drop_one_of({"十", "１", "1"});
  drop_one_of({"女流", "アマ"});
  return trim(rest).empty() ? Rank{} : Rank{name.substr(rest.size())};
}

Rank rank_in_last_word(std::string_view text) {
  const std::size_t gap = text.find_last_of(" \t");
  const std::string_view word = gap == npos ? std::string_view{} : text.substr(gap + 1);
  const bool is_rank = !word.empty() && (is_digit(word[0]) || contains_any(word, {"段", "级", "級", "단", "급"}));
  return is_rank ? Rank{word} : Rank{};
}

}  // namespace kifu
