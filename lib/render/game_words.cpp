#include "render/game_words.hpp"

#include "record/rules/words.hpp"

namespace kifu {
Phrase ending_words(const Result& result) {
  if (result.margin)
    return say({"{0} point{1}", "{0}目"}, fmt::format("{:g}", *result.margin), *result.margin == 1 ? "" : "s");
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
  if (record.game == GameKind::go && result.ending == Ending::resignation) how.japanese = "中押し";
  Phrase who =
      result.winner == Winner::draw
          ? Phrase{"draw", "引き分け"}
          : say({"{} wins", "{}勝ち"}, side_in(record, result.winner == Winner::black ? Color::black : Color::white));
  return how.empty() || result.ending == Ending::other ? who : say({"{} by {}", "{}（{}）"}, who, how);
}

}  // namespace kifu
