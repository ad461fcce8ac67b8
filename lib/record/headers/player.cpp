#include "record/headers/player.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "record/headers/rank_words.hpp"

namespace kifu {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> brackets_by_a_name{
    {{"(", ")"}, {"（", "）"}, {"[", "]"}, {"［", "］"}, {"【", "】"}, {"〔", "〕"}}};

/// A text in brackets, and what is left on their other side.
struct Bracketed {
  std::string_view inside;
  std::string_view rest;
};

std::optional<Bracketed> brackets_at_end(std::string_view text) {
  for (const auto& [open, close] : brackets_by_a_name) {
    const std::size_t at = text.ends_with(close) ? text.rfind(open) : npos;
    if (at == npos) continue;
    text.remove_suffix(close.size());
    return Bracketed{trim(text.substr(at + open.size())), trim_end(text.substr(0, at))};
  }
  return std::nullopt;
}

std::optional<Bracketed> brackets_at_start(std::string_view text) {
  for (const auto& [open, close] : brackets_by_a_name) {
    const std::size_t at = text.starts_with(open) ? text.find(close) : npos;
    if (at != npos)
      return Bracketed{trim(text.substr(open.size(), at - open.size())), trim_start(text.substr(at + close.size()))};
  }
  return std::nullopt;
}

std::string_view without_last_separators(std::string_view text) {
  for (text = trim_end(text); drop_ending(text, {",", "、", "，", "・", "･", "/"});) text = trim_end(text);
  return text;
}

/// `1500`, `R1500`, `1500?` or `1500点`.
std::optional<double> rating_in_word(std::string_view word) {
  const std::string plain = lowered(narrowed(word));
  Scanner scanner{plain};
  const bool is_marked = scanner.eat_any({"r:", "r"});
  const std::optional<double> number = scanner.decimal();
  const bool is_rating = number >= (is_marked ? 0 : lowest_rating) && number < 10'000;
  return is_rating && is_one_of(scanner.rest(), {"", "?", "*", "点"}) ? number : std::nullopt;
}

/// Not what tells two players or programs of one name apart, such as `(大)`, `(三代)`, `(Jr.)`, `(Master)` or `(Level
/// 5)`.
bool may_be_club(std::string_view text) {
  const std::string plain = narrowed(text);
  if (ascii_prefix(plain) < plain.size()) {
    std::string_view rest = plain;
    return count_characters(plain) >= 2 && !drop_ending(rest, {"代", "代目", "世"});
  }
  return contains(plain, " ") && is_upper(plain.front()) && std::ranges::none_of(plain, is_digit);
}

/// Takes a text apart from both ends, until only the name is left.
class PlayerParts {
 public:
  explicit PlayerParts(const Player& player) : name{player.text}, header_{player.rank.text} {
    constexpr std::size_t longest = 200;
    const bool is_team = contains_any(name, {" & ", " and "});
    if (name.size() > longest || is_team) return;
    while (take_last_brackets() || take_last_ranks() || take_last_rating() || take_first_brackets() ||
           take_first_rank()) {
    }
  }

  std::string_view name;
  std::string_view rank;
  std::optional<double> rating;

 private:
  /// Whether the text in brackets is no part of the name.
  bool read_brackets(std::string_view inside) {
    if (const std::optional<double> number = rating_in_word(inside)) {
      rating = number;
      return true;
    }
    if (!inside.empty() && (inside == header_ || inside == "?" || inside == "-")) return true;
    // As in `(3d, 1500)` and `(北町・三段)`.
    const std::size_t gap = inside.find_last_of(" ,/");
    const std::optional<double> last_number = gap == npos ? std::nullopt : rating_in_word(inside.substr(gap + 1));
    const std::string_view words = last_number ? without_last_separators(inside.substr(0, gap)) : inside;
    std::string_view found = last_ranks(words);
    if (found.empty()) found = first_rank(words);
    if (found.empty()) return may_be_club(inside);
    rank = found;
    if (last_number) rating = last_number;
    return true;
  }

  bool take_brackets(const std::optional<Bracketed>& brackets) {
    if (!brackets || brackets->rest.empty() || !read_brackets(brackets->inside)) return false;
    name = brackets->rest;
    return true;
  }

  bool take_last_brackets() { return take_brackets(brackets_at_end(name)); }
  bool take_first_brackets() { return take_brackets(brackets_at_start(name)); }

  /// One rank or title, or a list such as 九段・名人.
  static std::string_view last_ranks(std::string_view text) {
    std::size_t start = text.size();
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view word = rank_word_at_end(rest);
      if (word.empty()) break;
      start = rest.size() - word.size();
      rest = without_last_separators(text.substr(0, start));
      // In 加藤一二三九段, and in the name 名人 before 九段, nothing says that a list goes on.
      if (rest.size() == start) break;
    }
    return text.substr(start);
  }

  static std::string_view first_rank(std::string_view text) {
    std::string_view word = Scanner{text}.word();
    word = without_last_separators(word.substr(0, word.find("・")));
    return last_ranks(word) == word ? word : std::string_view{};
  }

  bool take_last_ranks() {
    std::string_view found = last_ranks(name);
    // Then the first word is the name.
    if (found == name) found = rank_word_at_end(name);
    if (found.empty() && !header_.empty() && name.ends_with(' ' + std::string{header_}))
      found = name.substr(name.size() - header_.size());
    const std::string_view before = name.substr(0, name.size() - found.size());
    const std::string_view rest = without_last_separators(before);
    if (found.empty() || rest.empty()) return false;
    // On a server that gives the rank, 中航棋王 is a nickname.
    const bool is_nickname = rest == before && !header_.empty() && is_digit(header_.front()) && found != header_;
    // Kisei is also a given name.
    const bool is_given_name = is_letter(found.front()) && found != header_ && !contains(before, ",") &&
                               !contains(rest, " ") && is_plain_word(found);
    if (is_nickname || is_given_name) return false;
    rank = found;
    name = rest;
    return true;
  }

  static bool is_plain_word(std::string_view text) { return std::ranges::all_of(text, is_letter); }

  /// Without brackets, only an `R` tells a rating from the version of a program.
  bool take_last_rating() {
    const std::size_t at = name.rfind('R');
    if (at == npos) return false;
    const std::string_view rest = without_last_separators(name.substr(0, at));
    const std::optional<double> number = rating_in_word(name.substr(at));
    if (rest.empty() || rest.size() == at || !(number >= lowest_rating)) return false;
    rating = number;
    name = rest;
    return true;
  }

  /// As newspapers write it. 本因坊 and Honinbo are a family name there.
  bool take_first_rank() {
    const std::string_view word = Scanner{name}.word();
    const std::string_view rest = trim_start(name.substr(std::min(word.size(), name.size())));
    if (word.empty() || rest.empty() || is_ascii(word.back()) || word == "本因坊" || last_ranks(word) != word)
      return false;
    rank = word;
    name = rest;
    return true;
  }

  std::string_view header_;
};

}  // namespace

std::string_view Player::name() const { return PlayerParts{*this}.name; }

Rank Player::given_rank() const { return rank.text.empty() ? Rank{PlayerParts{*this}.rank} : rank; }

std::optional<double> Player::rating() const {
  const std::optional<double> as_rank = rank.rating();
  return as_rank ? as_rank : PlayerParts{*this}.rating;
}

Player player_with_rank_in_brackets(std::string_view text) {
  const std::optional<Bracketed> brackets = text.ends_with(')') ? brackets_at_end(text) : std::nullopt;
  return brackets ? Player{brackets->rest, {brackets->inside}} : Player{text, {}};
}

Player player_with_rank_as_last_word(std::string_view text) {
  const std::size_t gap = text.find_last_of(" \t");
  const std::string_view word = gap == npos ? std::string_view{} : text.substr(gap + 1);
  const bool is_rank = !word.empty() && (is_digit(word[0]) || contains_any(word, {"段", "级", "級", "단", "급"}));
  return is_rank ? Player{text.substr(0, gap + 1), {word}} : Player{text, {}};
}

}  // namespace kifu
