#include "record/headers/result.hpp"

#include <fmt/format.h>

#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "record/headers/amounts.hpp"

namespace kifu::go {
namespace {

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

bool has_unknown_reason(std::string_view text, const Result& result) {
  if (result.ending != Ending::unknown || text.size() < 3 || text[1] != '+') return false;
  const std::string word = lowered(trim(text.substr(2)));
  // One or two letters are some program's code for an ending.
  return word.size() > 2 && std::ranges::all_of(word, is_letter) &&
         !is_one_of(word, {"res", "score", "points", "count", "win", "wins", "unknown"});
}

}  // namespace kifu::go

namespace kifu::shogi {

Winner winner_named(std::string_view text) {
  if (is_one_of(text, {"▲", "☗", "先手", "下手"})) return Winner::black;
  return is_one_of(text, {"△", "☖", "後手", "上手"}) ? Winner::white : Winner::unknown;
}

}  // namespace kifu::shogi
