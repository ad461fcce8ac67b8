#include "formats/kif/spelling.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "board/shogi/notation.hpp"
#include "formats/kif/endings.hpp"

namespace kifu::kif {
namespace {

using shogi::Entry;

std::string spell_hand(const shogi::Position& position, Color side, SideNames names) {
  std::string pieces;
  for (const shogi::Kind kind : shogi::base_kinds) {
    const int count = position.hand(side)[kind];
    if (count > 0) pieces += fmt::format("{}{}　", names_of(kind).kanji, count > 1 ? shogi::kanji_number(count) : "");
  }
  return fmt::format("{}の持駒：{}\n", names(side), pieces.empty() ? "なし" : pieces);
}

bool says_the_same(const std::optional<shogi::Stop>& stop, const Entry& entry) {
  return stop && stop->ending == entry.ending && shogi::winner_of(stop->verdict, entry.side) == entry.winner;
}

std::string usual_phrase(const Entry& entry, SideNames names) {
  if (entry.winner != Winner::black && entry.winner != Winner::white) return std::string{spell_ending_word(entry)};
  const Color winner = entry.winner == Winner::black ? Color::black : Color::white;
  const std::string side{names(winner)};
  switch (entry.ending) {
    case Ending::resignation: return side + "の勝ち";
    case Ending::checkmate: return winner == entry.side ? "詰みにより" + side + "の勝ち" : "詰み";
    case Ending::time: return "時間切れにより" + side + "の勝ち";
    case Ending::foul:
      return winner == entry.side ? side + "の反則勝ち" : std::string{names(entry.side)} + "の反則負け";
    case Ending::declaration: return side + "の入玉勝ち";
    case Ending::forfeit: return side + "の不戦勝";
    case Ending::impasse: return "持将棋により" + side + "の勝ち";
    default: return "";
  }
}

}  // namespace

std::string spell_diagram(const shogi::Position& position, int moves_played, SideNames names) {
  constexpr std::string_view frame = "+---------------------------+\n";
  std::string text = spell_hand(position, Color::white, names).append("  ９ ８ ７ ６ ５ ４ ３ ２ １\n").append(frame);
  for (const shogi::Square square : shogi::all_squares) {
    const shogi::Piece piece = position.at(square);
    if (square.file() == 9) text += '|';
    text.append(piece.belongs_to(Color::white) ? "v" : " ").append(names_of(piece.kind()).diagram);
    if (square.file() == 1) text += '|' + shogi::kanji_number(square.rank()) + '\n';
  }
  text.append(frame).append(spell_hand(position, Color::black, names));
  if (moves_played > 0) text += fmt::format("手数＝{}  まで\n", moves_played);
  return text.append(names(position.to_move())).append("番\n");
}

std::string spell_kif_move(const Entry& entry) {
  constexpr std::string_view same_square = "同　";
  std::string text = to_japanese(entry.move);
  // A square is as long as this word.
  if (entry.is_recapture && !entry.move.is_pass()) std::ranges::copy(same_square, text.begin());
  if (!entry.is_in_turn) text.insert(0, entry.side == Color::black ? "▲" : "△");
  return text;
}

std::string spell_ki2_move(const Entry& entry) {
  using shogi::Promotion;
  const Promotion if_it_stays = entry.declines ? Promotion::declines : Promotion::unstated;
  return shogi::to_ki2({.to = entry.move.to,
                        .kind = entry.move.kind,
                        .promotion = entry.move.promotes ? Promotion::promotes : if_it_stays,
                        .flank = entry.flank,
                        .motion = entry.motion,
                        .is_drop = entry.says_drop,
                        .is_same_square = entry.is_recapture},
                       entry.side);
}

std::string_view spell_ending_word(const Entry& entry) {
  if (entry.word == "封じ手") return entry.word;
  for (const EndingWord& known : ending_words()) {
    // 不戦勝 speaks for the first player, so it is sure to be understood only in that player's turn.
    if (says_the_same(known.stop, entry) && (entry.ending != Ending::forfeit || entry.number % 2 == 1))
      return known.word;
  }
  const bool is_free_text = entry.ending == Ending::other && entry.winner == Winner::unknown &&
                            could_be_ending(entry.word) && !parse_ending_phrase(entry.word) &&
                            entry.word.find_first_of("+:\r\n") == npos;
  return is_free_text ? entry.word : std::string_view{};
}

std::string spell_ending_phrase(const Entry& entry, SideNames names) {
  const std::string phrase = usual_phrase(entry, names);
  const bool is_free_text = entry.ending == Ending::other && phrase == entry.word;
  return is_free_text || says_the_same(parse_ending_phrase(phrase), entry) ? phrase : "";
}

}  // namespace kifu::kif
