#include "analysis/mate/played_line.hpp"

#include <algorithm>

#include "board/shogi/mate.hpp"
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

/// The side to move, unless its king stands alone, or the record has it in check from the start until it is mated.
Color attacker_in(const Replay& game) {
  const Position& start = game.record().shogi.start;
  const Color first = start.to_move();
  if (!start.king(opponent(first))) return start.king(first) ? opponent(first) : first;
  if (!start.king(first) || !in_check(start, first)) return first;
  const Replay::LineEnd& end = game.line_end();
  const bool is_mated = end.moves > 0 && end.position.to_move() == first && in_check(end.position, first) &&
                        !answer_to_mate(end.position, true);
  return is_mated ? opponent(first) : first;
}

bool has_title_with(const Record& record, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(record.properties(), [&](const Property& property) {
    return property.kind == PropertyKind::field && is_one_of(property.key, {"作品名", "分類", "表題", "棋戦"}) &&
           contains_any(property.value, words);
  });
}

}  // namespace

PlayedLine::PlayedLine(const Replay& game) : positions{game.record().shogi.start}, attacker{attacker_in(game)} {
  const Game& record = game.record().shogi;
  Position& start = positions.front();
  if (const Color defender = opponent(attacker); start.hand(defender) == PieceCounts{} && record.handicap == nullptr &&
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

RecordKind kind_of(const Replay& game, const PlayedLine& line) {
  const Record& record = game.record();
  const Position& start = line.positions.front();
  const Color defender = opponent(line.attacker);
  if (!start.king(defender) || record.shogi.handicap != nullptr || start == even_start()) return RecordKind::game;
  if (has_title_with(record,
                     {"必至", "必死", "次の一手", "ばか詰", "協力詰", "自殺詰", "自玉詰", "逃れ将棋", "逃れ問題"}))
    return RecordKind::other_problem;
  const auto has = [&record](std::string_view key) { return record.field(key) != nullptr; };
  const bool is_called_a_mate = has_title_with(record, {"詰将棋", "手詰", "詰め将棋"});
  const bool is_called_a_problem = !start.king(line.attacker) || has("作品名") || has("作品番号") || has("作者") ||
                                   has("発表誌") || is_called_a_mate;
  const auto lacks_check = [&](const Position& each) {
    return each.to_move() == defender && !in_check(each, defender);
  };
  const bool has_quiet_move = std::ranges::any_of(line.positions, lacks_check);
  if (!is_called_a_problem) return has_quiet_move || line.moves.empty() ? RecordKind::game : RecordKind::mate_problem;
  // A quiet move is a slip in a solution that ends in mate, and else the point of another kind of problem.
  const Position& last = line.positions.back();
  const bool claims_mate = is_called_a_mate || record.info.result.ending == Ending::checkmate ||
                           (last.to_move() == defender && in_check(last, defender) && !answer_to_mate(last, true));
  const bool is_over = start.to_move() == defender && !answer_to_mate(start, true);
  return is_over || lacks_check(start) || (has_quiet_move && !claims_mate) ? RecordKind::other_problem
                                                                           : RecordKind::mate_problem;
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
