#include "analysis/problems/move_referee.hpp"

#include <algorithm>

namespace kifu::go {
namespace {

/// For a search that has found nothing against the record.
Ruling without_fault(const std::optional<life::Attempt>& found) {
  if (!found) return {.doubt = Unchecked::no_group};
  return found->is_open() ? Ruling{.doubt = Unchecked::out_of_nodes} : Ruling{};
}

}  // namespace

std::optional<life::Attempt> MoveReferee::attempt(const Board& board, Color to_move, life::Trial trial,
                                                  std::uint64_t most_nodes) {
  const std::vector<life::Framed> frames = life::frames_of(board, defending_, {});
  if (!frames.empty() && frames.back().is_closed) trial.frame = std::min(trial.frame, frames.size() - 1);
  if (trial.frame >= frames.size() || (trial.target && !frames[trial.frame].window.contains(*trial.target)))
    return std::nullopt;
  return life::Trials{search_, frames, to_move, budget_}.run(trial, most_nodes);
}

std::optional<life::Attempt> MoveReferee::attempt_after(Board& board, Move move, life::Trial trial) {
  using Result = life::Attempt::Result;
  const Board::Checkpoint before = board.checkpoint();
  play_foul(board, move);
  trial.threats = -trial.threats;
  std::optional<life::Attempt> found = attempt(board, opponent(move.color), trial, budget_.left());
  board.rewind(before);
  if (!found || found->is_open()) return found;
  found->result = found->is_win() ? Result::loss : Result::win;
  found->line.insert(found->line.begin(), move);
  return found;
}

Ruling MoveReferee::contradict(Board& board, Move move, life::Trial trial, bool is_said_to_win) {
  const auto is_against = [&](const std::optional<life::Attempt>& found) {
    return found && !found->is_open() && found->is_win() != is_said_to_win;
  };
  const std::optional<life::Attempt> after = attempt_after(board, move, trial);
  if (!is_against(after)) return without_fault(after);
  if (move.action != Action::play) return {.doubt = Unchecked::other_aim};
  trial.first = move.point;
  trial.frame = 1;
  const std::optional<life::Attempt> before = attempt(board, move.color, trial, budget_.left());
  if (!is_against(before)) return without_fault(before);
  // More room only helps the defender, so a word in its favour gets one more chance.
  if ((move.color == defending_) == is_said_to_win) {
    trial.first.reset();
    trial.frame = is_said_to_win ? 3 : 2;
    const std::optional<life::Attempt> wide = budget_.with_at_most(
        budget_.left() / 2, [&](NodeBudget& /*the_same*/) { return attempt_after(board, move, trial); });
    if (wide && !wide->is_open() && !is_against(wide)) return {};
    if (is_said_to_win && !is_against(wide)) return without_fault(wide);
  }
  return {is_said_to_win ? after->line : before->line};
}

Ruling MoveReferee::judge_right_move(Board& board, Move move) {
  Ruling ruling = contradict(board, move, {.threats = life::many_threats}, true);
  if (!ruling.refutation) return ruling;
  // Unless some move does work, in the frame that is harder for it, the problem may be to capture a part or to connect.
  const std::optional<life::Attempt> best = attempt(
      board, move.color, {.frame = move.color == defending_ ? 0U : 1U, .threats = life::many_threats}, budget_.left());
  if (!best || best->is_open()) return without_fault(best);
  const bool cannot_get_out = move.color == defending_ && life::frames_of(board, defending_, {}).front().is_closed;
  return best->is_win() || cannot_get_out ? ruling : Ruling{.doubt = Unchecked::other_aim};
}

life::Trial MoveReferee::outright_win(const Board& board, Color side) const {
  if (side != defending_) return {.threats = -life::many_threats};
  // A seki, or life for a few stones, may be just what the record calls a failure.
  const PointGrid grid{board.size()};
  return {.threats = -life::many_threats,
          .target = life::stone_of_largest_chain(grid, grid.with(board, stone_of(side))),
          .needs_two_eyes = true};
}

Ruling MoveReferee::judge_wrong_move(Board& board, Move move) {
  return contradict(board, move, outright_win(board, move.color), false);
}

bool MoveReferee::needs_no_move(Board& board, Color solver) {
  life::Trial trial = outright_win(board, solver);
  // The narrowest frame kills groups that a wider one lets live.
  for (const std::size_t frame : {0U, 1U}) {
    trial.frame = frame;
    const std::optional<life::Attempt> idle = attempt_after(board, {Action::pass, solver, {}}, trial);
    if (idle ? !idle->is_win() : frame == 0) return false;
  }
  return true;
}

}  // namespace kifu::go
