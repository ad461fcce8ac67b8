#include "analysis/mate/played_line.hpp"

#include <algorithm>

#include "board/shogi/notation.hpp"
#include "record/legal_line.hpp"

namespace kifu::shogi {
namespace {

/// The pieces that a position from a handicap game lacks are out of play.
bool lacks_a_handicap(const Position& position) {
  return position.king(Color::black) && position.king(Color::white) &&
         std::ranges::any_of(handicaps(), [&position](const Handicap& handicap) {
           const PieceCounts box = start_of(handicap).box();
           return std::ranges::all_of(
               base_kinds, [&](Kind kind) { return position.count_anywhere(kind) + box[kind] == count_in_set(kind); });
         });
}

/// The side whose king stands alone on the board, or else the one that is not to move.
Color defender_in(const Position& start) {
  if (!start.king(opponent(start.to_move()))) return start.to_move();
  return opponent(start.to_move());
}

}  // namespace

PlayedLine::PlayedLine(const Replay& game) : positions{game.record().shogi.start} {
  const Game& record = game.record().shogi;
  Position& start = positions.front();
  if (const Color defender = defender_in(start); start.hand(defender) == PieceCounts{} && record.handicap == nullptr &&
                                                 start != even_start() && !lacks_a_handicap(start))
    start.add_rest_to_hand(defender);
  for (const Turn& turn : LegalLine{game, start}) {
    // The solver's board takes only positions that the rules allow.
    if (turn.node >= game.first_allowed_foul()) break;
    positions.push_back(turn.after);
    moves.push_back(turn.move);
    nodes.push_back(turn.node);
  }
}

bool is_mate_problem(const Replay& game, const PlayedLine& line) {
  const Record& record = game.record();
  const Position& start = line.positions.front();
  const Color defender = opponent(start.to_move());
  if (!game.is_main_line_legal() || game.has_faulty_start() || !start.king(defender) ||
      record.shogi.handicap != nullptr || start == even_start())
    return false;
  for (std::size_t index = 1; index < line.positions.size(); index += 2) {
    if (!in_check(line.positions[index], defender)) return false;
  }
  // These kinds need not end in mate, or have the defender help.
  for (const Property& property : record.properties()) {
    const bool is_title =
        property.kind == PropertyKind::field && is_one_of(property.key, {"作品名", "分類", "表題", "棋戦"});
    if (is_title && contains_any(property.value, {"必至", "必死", "次の一手", "ばか", "協力", "自殺", "自玉", "逃れ"}))
      return false;
  }
  const auto has = [&record](std::string_view key) { return record.field(key) != nullptr; };
  return !start.king(start.to_move()) || has("作品名") || has("作品番号") || has("作者") || has("発表誌");
}

std::vector<std::string> in_ki2(Position position, std::span<const Move> moves, Square last) {
  std::vector<std::string> texts;
  for (const Move move : moves) {
    WrittenMove written = move.is_pass() ? WrittenMove::pass() : shortest_spelling(position, move);
    written.is_same_square = std::exchange(last, move.to) == move.to;
    texts.push_back(to_ki2(written, position.to_move()));
    move.is_pass() ? position.set_to_move(opponent(position.to_move())) : position.play(move);
  }
  return texts;
}

}  // namespace kifu::shogi
