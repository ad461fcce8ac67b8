#include "analysis/review/mate_slips.hpp"

#include <algorithm>

#include "analysis/mate/missed_mates.hpp"
#include "board/shogi/legality.hpp"
#include "board/shogi/sfen.hpp"
#include "record/legal_line.hpp"

namespace kifu {
namespace {

class SlipFinder {
 public:
  SlipFinder(const shogi::PlayedLine& line, shogi::MateSolver& solver, const SearchLimits& limits)
      : line_{line}, solver_{solver}, limits_{limits} {}

  /// For the move after `index` others.
  void look_for_allowed_mate(std::size_t index, JudgedMove& move) {
    const shogi::Position& after = line_.positions[index + 1];
    if (!after.king(move.color) || (!move.line.empty() && move.line.front() == move.play)) return;
    if (mate_in(after, Line::none).verdict != shogi::MateVerdict::mate) return;
    const shogi::MateAnswer mate = mate_in(after, Line::shortest);
    if (mate.line.empty() || std::ssize(mate.line) > shogi::longest_short_mate) return;
    const std::string advised = move.line.empty() ? "" : move.line.front();
    const std::optional<shogi::Move> defence = defence_in(line_.positions[index], advised);
    if (!defence) return;
    if (to_usi(*defence) != advised) move.line = {to_usi(*defence)};
    move.mate = MateSlip::allowed;
    move.mating_line = usi_of(mate.line);
    move.after = 0;
    grade_move(move);
    // Where the game is known to have been lost already, the mate only ends it sooner.
    move.grade = std::max(move.grade, move.loss ? MoveClass::inaccuracy : MoveClass::mistake);
  }

  static void note_missed_mate(const shogi::Discovery& mate, JudgedMove& move) {
    move.mate = MateSlip::missed;
    move.line = move.mating_line = usi_of(mate.line);
    move.before = 100;
    grade_move(move);
    move.grade = std::max(move.grade, MoveClass::mistake);
  }

 private:
  using Line = shogi::MateQuestion::Line;

  static std::vector<std::string> usi_of(const std::vector<shogi::Move>& moves) {
    std::vector<std::string> texts(moves.size());
    std::ranges::transform(moves, texts.begin(), shogi::to_usi);
    return texts;
  }

  shogi::MateAnswer mate_in(const shogi::Position& position, Line wanted) {
    constexpr std::uint64_t nodes_for_a_short_mate = 10'000;
    NodeBudget budget = limits_.budget(wanted == Line::none ? nodes_for_a_short_mate : shogi::usual_nodes_in_a_game);
    return solver_.solve({.position = position, .attacker = position.to_move(), .line = wanted}, budget);
  }

  /// A move after which there is surely no mate: the advised one if it will do. A check mostly just puts the mate off,
  /// so it counts only if it was advised.
  std::optional<shogi::Move> defence_in(const shogi::Position& position, const std::string& advised) {
    std::vector<shogi::Move> moves = legal_moves(position);
    std::ranges::stable_partition(moves, [&](shogi::Move move) { return to_usi(move) == advised; });
    const auto defence = std::ranges::find_if(moves, [&](shogi::Move move) {
      shogi::Position next = position;
      next.play(move);
      if (next.king(next.to_move()) && in_check(next, next.to_move()) && to_usi(move) != advised) return false;
      return mate_in(next, Line::none).verdict == shogi::MateVerdict::no_mate;
    });
    return defence == moves.end() ? std::nullopt : std::optional{*defence};
  }

  const shogi::PlayedLine& line_;
  shogi::MateSolver& solver_;
  const SearchLimits& limits_;
};

}  // namespace

void add_mate_slips(GameReview& review, const Replay& game, shogi::MateSolver& solver, const SearchLimits& limits) {
  if (game.record().game != GameKind::shogi || !game.has_played() || game.has_faulty_start()) return;
  shogi::PlayedLine line{game};
  if (kind_of(game, line) == shogi::RecordKind::mate_problem) return;
  // Unlike the defender of a problem, a player holds only what the record says.
  line.positions.front() = game.record().shogi.start;
  for (const Turn& turn : LegalLine{game}) {
    if (const auto index = static_cast<std::size_t>(turn.number); index < line.positions.size())
      line.positions[index] = turn.after;
  }
  const shogi::Inquiry missed = find_missed_mates(line, has_resigned_after(game, line), solver, limits);
  review.undecided_turns = missed.undecided.size();
  for (const shogi::Discovery& mate : missed.found) {
    if (mate.index == review.moves.size()) {
      review.moves.push_back({.number = static_cast<int>(mate.index) + 1,
                              .color = line.positions.back().to_move(),
                              .play = "resign",
                              .after = 0,
                              .part = GamePart::endgame});
    }
    SlipFinder::note_missed_mate(mate, review.moves[mate.index]);
  }
  SlipFinder finder{line, solver, limits};
  for (std::size_t index = 0; index < line.moves.size(); ++index) {
    if (!review.moves[index].mate) finder.look_for_allowed_mate(index, review.moves[index]);
  }
}

}  // namespace kifu
