#include "analysis/problems/move_referee.hpp"

#include <algorithm>

namespace kifu::go {
namespace {

/// A stone of the side's largest chain.
std::optional<Point> main_stone(const Board& board, Color side) {
  const PointGrid grid{board.size()};
  PointSet largest;
  grid.for_each_part(grid.with(board, stone_of(side)), [&](const PointSet& chain) {
    if (chain.size() > largest.size()) largest = chain;
  });
  std::optional<Point> stone;
  largest.for_each([&stone](Point point) { stone = point; });
  return stone;
}

}  // namespace

MoveReferee::Poll MoveReferee::poll(const Board& board, Color to_move, life::Trial trial, bool expects_win) {
  const std::vector<life::Framed> frames = life::frames_of(board, defending_, {});
  if (frames.empty() || (trial.target && !frames.front().window.contains(*trial.target))) return {Agreement::no_frame};
  life::Trials trials{search_, frames, to_move, budget_};
  // More room only helps the defender, so only a claim for the defender is worth the widest frames.
  const bool favours_defender = (to_move == defending_) == expects_win;
  Poll result{Agreement::open, {}, frames.front().is_closed};
  for (trial.frame = 0; trial.frame < frames.size() && (trial.frame < 2 || favours_defender); ++trial.frame) {
    life::Attempt attempt = trials.run(trial, budget_.left() / (trial.frame < 2 ? 2 : 4));
    if (attempt.is_open()) break;
    if (attempt.is_win() == expects_win) return {Agreement::expected, std::move(attempt.line)};
    if (trial.frame > 0 || result.is_closed) result.agreement = Agreement::opposite;
    result.line = std::move(attempt.line);
  }
  return result;
}

/// The trial and the expected win are those of the side that makes the move.
MoveReferee::Poll MoveReferee::poll_after(Board& board, Move move, life::Trial trial, bool expects_win) {
  const Board::Checkpoint before = board.checkpoint();
  play_foul(board, move);
  trial.threats = -trial.threats;
  Poll result = poll(board, opponent(move.color), trial, !expects_win);
  board.rewind(before);
  result.line.insert(result.line.begin(), move);
  return result;
}

Ruling MoveReferee::ruling_without_fault(const Poll& poll) {
  if (poll.agreement == Agreement::expected) return {};
  return {.doubt = poll.agreement == Agreement::open ? Unchecked::out_of_nodes : Unchecked::no_group};
}

Ruling MoveReferee::judge_right_move(Board& board, Move move) {
  life::Trial trial{.threats = life::many_threats};
  const Poll afterwards = poll_after(board, move, trial, true);
  if (afterwards.agreement == Agreement::expected) return {};
  // Before the move, the frames are other ones.
  if (move.action == Action::play) {
    trial.first = move.point;
    const Poll before = poll(board, move.color, trial, true);
    if (before.agreement != Agreement::opposite) return ruling_without_fault(before);
  }
  if (afterwards.agreement != Agreement::opposite) return ruling_without_fault(afterwards);
  // Unless some move does work, the problem may be to capture a part, to connect or to get out.
  const Poll best = poll(board, move.color, {.threats = life::many_threats}, false);
  if (best.agreement == Agreement::opposite || (afterwards.is_closed && move.color == defending_))
    return {afterwards.line};
  return {.doubt = best.agreement == Agreement::open ? Unchecked::out_of_nodes : Unchecked::other_aim};
}

Ruling MoveReferee::judge_wrong_move(Board& board, Move move) {
  // A seki, or life for a few stones, may be just what the record calls a failure.
  life::Trial trial{.threats = -life::many_threats};
  if (move.color == defending_)
    trial = {.threats = trial.threats, .target = main_stone(board, defending_), .needs_two_eyes = true};
  const Poll afterwards = poll_after(board, move, trial, false);
  if (afterwards.agreement != Agreement::opposite) return ruling_without_fault(afterwards);
  if (move.action != Action::play) return {.doubt = Unchecked::other_aim};
  trial.first = move.point;
  const Poll before = poll(board, move.color, trial, false);
  if (before.agreement != Agreement::opposite) return ruling_without_fault(before);
  // If the other side can do nothing even when it moves first, the problem is about something else.
  const Poll idle =
      poll_after(board, {Action::pass, move.color, {}}, {0, trial.threats, trial.target, trial.needs_two_eyes}, false);
  if (idle.agreement == Agreement::opposite) return {.doubt = Unchecked::other_aim};
  return {before.line};
}

}  // namespace kifu::go
