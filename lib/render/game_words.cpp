#include "render/game_words.hpp"

#include "analysis/stated_result.hpp"
#include "record/rules/words.hpp"

namespace kifu {
namespace {

Phrase with_reason(const Phrase& outcome, const Result& result) {
  const Phrase how = ending_words(result);
  if (how.empty() || result.ending == Ending::other) return outcome;
  // These say what became of the game, and are no way to win it.
  const bool is_state = result.ending >= Ending::no_mate;
  return say(is_state ? Wording<2>{"{} ({})", "{}（{}）"} : Wording<2>{"{} by {}", "{}（{}）"}, outcome, how);
}

}  // namespace

Phrase ending_words(const Result& result) {
  if (result.margin)
    return {fmt::format("{:g} point{}", *result.margin, *result.margin == 1 ? "" : "s"),
            points_in_japanese(*result.margin)};
  constexpr std::array<std::string_view, 15> japanese{"",         "投了", "詰み",   "作り碁", "時間切れ",
                                                      "反則",     "不戦", "千日手", "持将棋", "入玉宣言",
                                                      "最大手数", "不詰", "中断",   "無勝負", "その他"};
  return {std::string{name_of(result.ending)}, std::string{japanese[static_cast<std::size_t>(result.ending)]}};
}

Words side_in(const Record& record, Color side) {
  return record.game == GameKind::go ? msg::go_side(side) : msg::shogi_side(side, record.shogi.handicap != nullptr);
}

Phrase result_words(const Record& record) {
  const Result& result = record.info.result;
  Phrase how = ending_words(result);
  if (result.winner == Winner::unknown) return how;
  if (result.winner == Winner::draw) {
    if (record.game == GameKind::go && result.ending == Ending::score) return {"draw by score", "持碁"};
    return with_reason({"draw", "引き分け"}, result);
  }
  const Words side = side_in(record, result.winner == Winner::black ? Color::black : Color::white);
  Phrase words = with_reason(say({"{} wins", "{}勝ち"}, side), result);
  if (record.game == GameKind::go && (result.margin || result.ending == Ending::resignation))
    words.japanese = fmt::format("{}{}勝ち", side.japanese, result.margin ? how.japanese : "中押し");
  return words;
}

Phrase task_words(const Record& record, const PosedProblem& problem) {
  Phrase words = say({"{} to play", "{}番"}, side_in(record, problem.to_play));
  words.english[0] = to_upper(words.english[0]);
  if (problem.is_mate) words.append({", ", "・"}, {"mate by checks", "詰将棋"});
  return words;
}

}  // namespace kifu
