#include "render/japanese_columns.hpp"

#include "render/game_words.hpp"

namespace kifu {
namespace {

std::string_view translated(std::span<const Words> table, std::string_view english) {
  const auto found = std::ranges::find(table, english, &Words::english);
  return found == table.end() ? english : found->japanese;
}

}  // namespace

std::string_view japanese_heading(std::string_view column) {
  static constexpr auto headings = std::to_array<Words>({{"path", "ファイル"},
                                                         {"index", "番号"},
                                                         {"game", "競技"},
                                                         {"format", "形式"},
                                                         {"encoding", "文字コード"},
                                                         {"black", "先手・黒"},
                                                         {"white", "後手・白"},
                                                         {"date", "日付"},
                                                         {"black_rank", "先手・黒の段級"},
                                                         {"white_rank", "後手・白の段級"},
                                                         {"event", "棋戦"},
                                                         {"size", "盤の大きさ"},
                                                         {"rules", "ルール"},
                                                         {"handicap", "手合"},
                                                         {"komi", "コミ"},
                                                         {"winner", "勝者"},
                                                         {"ending", "終局"},
                                                         {"moves", "手数"},
                                                         {"nodes", "変化を含む手数"},
                                                         {"errors", "エラー"},
                                                         {"start", "開始局面"},
                                                         {"final", "最終局面"},
                                                         {"hash", "ハッシュ"},
                                                         {"margin", "目数差"},
                                                         {"black_rating", "先手・黒のレート"},
                                                         {"white_rating", "後手・白のレート"},
                                                         {"place", "場所"},
                                                         {"time_limit", "持ち時間"},
                                                         {"year", "年"},
                                                         {"month", "月"},
                                                         {"black_player", "先手・黒"},
                                                         {"white_player", "後手・白"},
                                                         {"opening", "戦型"},
                                                         {"black_opening", "先手・黒の戦法"},
                                                         {"white_opening", "後手・白の戦法"},
                                                         {"black_castle", "先手の囲い"},
                                                         {"white_castle", "後手の囲い"},
                                                         {"side", "手番"},
                                                         {"opponent", "相手"},
                                                         {"outcome", "勝敗"},
                                                         {"own_opening", "自分の戦法"},
                                                         {"own_castle", "自分の囲い"},
                                                         {"own_rank", "自分の段級"},
                                                         {"own_rating", "自分のレート"},
                                                         {"opponent_opening", "相手の戦法"},
                                                         {"opponent_castle", "相手の囲い"},
                                                         {"opponent_rank", "相手の段級"},
                                                         {"opponent_rating", "相手のレート"}});
  return translated(headings, column);
}

Cell japanese_value(std::string_view column, const Cell& value) {
  static constexpr auto values = std::to_array<Words>({{"black", "先手・黒"},
                                                       {"white", "後手・白"},
                                                       {"draw", "引き分け"},
                                                       {"win", "勝ち"},
                                                       {"loss", "負け"},
                                                       {"go", "囲碁"},
                                                       {"shogi", "将棋"}});
  const auto* text = std::get_if<std::string>(&value);
  if (text == nullptr) return value;
  if (is_one_of(column, {"winner", "side", "outcome", "game"})) return std::string{translated(values, *text)};
  for (int number = 0; column == "ending" && number <= static_cast<int>(Ending::other); ++number) {
    if (const auto ending = static_cast<Ending>(number); name_of(ending) == *text)
      return ending_words({.ending = ending}).japanese;
  }
  return value;
}

}  // namespace kifu
