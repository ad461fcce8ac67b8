#include "formats/kif/endings.hpp"

#include <array>

#include "base/utf8.hpp"
#include "formats/kif/notation.hpp"

namespace kifu::kif {
namespace {

using shogi::Stop;
using enum shogi::Verdict;

constexpr std::array<EndingWord, 23> words{{
    {"投了", {Ending::resignation, mover_loses}},
    {"詰み", {Ending::checkmate, mover_loses}},
    {"切れ負け", {Ending::time, mover_loses}},
    {"反則負け", {Ending::foul, mover_loses}},
    {"反則勝ち", {Ending::foul, mover_wins}},
    {"入玉勝ち", {Ending::declaration, mover_wins}},
    {"千日手", {Ending::repetition, draw}},
    {"持将棋", {Ending::impasse, draw}},
    {"不戦勝", {Ending::forfeit, mover_wins}},
    {"不戦敗", {Ending::forfeit, mover_loses}},
    {"中断", {Ending::suspended, none}},
    {"不詰", {Ending::no_mate, none}},
    {"封じ手", {Ending::suspended, none}, false},
    {"詰", {Ending::checkmate, mover_loses}, false},
    {"時間切れ", {Ending::time, mover_loses}, false},
    {"時間切れ負け", {Ending::time, mover_loses}, false},
    {"切れ勝ち", {Ending::time, mover_wins}, false},
    {"Time-up", {Ending::time, mover_loses}, false},
    {"反則", {Ending::foul, mover_wins}, false},
    {"入玉宣言", {Ending::declaration, mover_wins}, false},
    {"宣言勝ち", {Ending::declaration, mover_wins}, false},
    {"最大手数", {Ending::move_limit, draw}, false},
    {"引き分け", {Ending::other, draw}, false},
}};

Ending cause_in(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, Ending>, 17> causes{{
      {"二歩", Ending::foul},
      {"反則", Ending::foul},
      {"連続王手", Ending::foul},
      {"接続切", Ending::forfeit},
      {"切れ", Ending::time},
      {"入玉", Ending::declaration},
      {"宣言", Ending::declaration},
      {"不戦", Ending::forfeit},
      {"千日手", Ending::repetition},
      {"持将棋", Ending::impasse},
      {"不詰", Ending::no_mate},
      {"詰", Ending::checkmate},
      {"中断", Ending::suspended},
      {"封じ手", Ending::suspended},
      {"最大手数", Ending::move_limit},
      {"投了", Ending::resignation},
      {"引き分け", Ending::other},
  }};
  for (const auto& [word, ending] : causes) {
    if (contains(text, word)) return ending;
  }
  return Ending::unknown;
}

/// The side that the phrase ends by naming: in `後手の反則により先手の勝ち`, 先手.
std::optional<Color> last_side_in(std::string_view text) {
  const auto last_of = [text](std::string_view one, std::string_view other) {
    return std::max(text.rfind(one) + 1, text.rfind(other) + 1);  // 0 for neither
  };
  const std::size_t black = last_of("先手", "下手");
  const std::size_t white = last_of("後手", "上手");
  if (black == white) return std::nullopt;
  return black > white ? Color::black : Color::white;
}

}  // namespace

std::span<const EndingWord> ending_words() { return words; }

bool could_be_ending(std::string_view word) {
  const std::string narrow = narrowed(word);
  if (narrow.empty() || std::ranges::any_of(narrow, is_digit) ||
      contains_any(narrow, {"\uFFFD", "(", "?", ":", "パス"}))
    return false;
  for (Scanner scanner{word}; !scanner.done(); scanner.take(1)) {
    Scanner ahead = scanner;
    if (take_kind(ahead) == shogi::Kind::none) continue;
    ahead.eat_any({"打", "成"});
    if (ahead.done()) return false;
  }
  return true;
}

const EndingWord* ending_named(std::string_view word) {
  const auto found = std::ranges::find(words, word, &EndingWord::word);
  return found == words.end() ? nullptr : &*found;
}

std::optional<Stop> parse_ending_phrase(std::string_view text) {
  const Ending cause = cause_in(text);
  const bool says_win = contains(text, "勝");
  if (const std::optional<Color> side = last_side_in(text.substr(0, text.find("勝")))) {
    const bool says_loss = contains_any(text, {"負", "敗"}) || cause == Ending::time || cause == Ending::foul ||
                           cause == Ending::resignation;
    if (says_win || says_loss) {
      return Stop{cause == Ending::unknown ? Ending::resignation : cause,
                  shogi::verdict_for(says_win ? *side : opponent(*side)), true};
    }
  }
  if (const EndingWord* known = ending_named(text))
    return Stop{known->stop.ending, cause == Ending::forfeit ? none : known->stop.verdict, true};
  for (const EndingWord& known : words) {
    if (known.stop.ending == cause && (cause != Ending::foul || contains(text, known.word))) {
      return Stop{cause, cause == Ending::forfeit ? none : known.stop.verdict, true};
    }
  }
  return cause == Ending::unknown ? std::nullopt : std::optional{Stop{cause, none, true}};
}

bool is_plain_phrase(std::string_view text) {
  for (Scanner scanner{text}; !scanner.done();) {
    const bool is_known =
        scanner.eat_any({"先手の", "後手の", "上手の", "下手の", "により", "勝ち", "時間切れ", "手", "で"}) ||
        std::ranges::any_of(words, [&](const EndingWord& known) { return scanner.eat(known.word); });
    if (!is_known) return false;
  }
  return true;
}

std::optional<Stop> ending_in_comment(std::string_view comment) {
  if (comment == "反則手にて終局") return Stop{Ending::foul, mover_wins, true};
  if (comment == "時間切れにて終局") return Stop{Ending::time, mover_loses, true};
  return std::nullopt;
}

}  // namespace kifu::kif
