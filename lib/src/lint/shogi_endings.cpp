#include "lint/shogi_endings.hpp"

#include <algorithm>

#include "lint/placing.hpp"
#include "lint/shogi_words.hpp"
#include "shogi/attacks.hpp"
#include "shogi/mate.hpp"
#include "shogi/notation.hpp"

namespace kifu::shogi {
namespace {

/// Until May 1983, a game was drawn by one sequence played three times, whatever the count of positions.
bool has_old_repetition_rule(const Record& record) { return record.info.date && *record.info.date < Date{1983, 5}; }

/// Play is meant to go on after a sealed move, a move taken back, or a word that we do not know.
std::vector<bool> pauses_of(const Record& record) {
  std::vector<bool> is_pause(record.shogi.tree.size() + 1);
  for (const Property& property : record.properties()) {
    if (property.kind == PropertyKind::ending_word) is_pause[property.node] = true;
  }
  return is_pause;
}

void check_play_after_end(const Record& record, const Replay& replay, Findings& findings) {
  const Game& game = record.shogi;
  Series series;
  const std::vector<bool> is_pause = replay.moves_after_stops().empty() ? std::vector<bool>{} : pauses_of(record);
  for (const NodeId node : replay.moves_after_stops()) {
    const NodeId stop = game.tree[node].parent;
    const Ending ending = game.tree[stop].step.stop.ending;
    if (ending == Ending::other || (ending == Ending::suspended && is_pause[stop])) continue;
    series.add([&] { return placed(make_finding(msg::move_after_ending, game.tree[node].span), game, replay, node); });
  }
  for (const auto& move : replay.moves_after_repetitions()) {
    const NodeId node = move.first;
    const bool is_counted = game.tree[game.tree[node].parent].step.is_stop();
    if (is_counted || has_old_repetition_rule(record)) continue;
    series.add([&] {
      return placed(make_finding(msg::move_after_repetition, game.tree[node].span, move.second - 1), game, replay,
                    node);
    });
  }
  series.report(findings);
}

int points_of(Kind kind) { return unpromoted(kind) == Kind::rook || unpromoted(kind) == Kind::bishop ? 5 : 1; }

/// By the 27-point rule, which asks least. Empty if the declaration stands.
Phrase why_declaration_fails(const Position& position, Color side) {
  const Square king = position.king(side);
  if (!king || !king.in_promotion_zone(side)) return say(msg::king_outside_zone);
  if (in_check(position, side)) return say(msg::king_under_check);
  int entered = 0;
  int points = 0;
  for (const Square square : all_squares) {
    if (square == king || !position.at(square).belongs_to(side) || !square.in_promotion_zone(side)) continue;
    ++entered;
    points += points_of(position.at(square).kind());
  }
  for (const Kind kind : base_kinds) {
    // The pieces that a handicap takes away count for the side that gives it.
    points += (position.hand(side)[kind] + (side == Color::white ? position.box()[kind] : 0)) * points_of(kind);
  }
  if (entered < 10) return say(msg::too_few_entered, entered);
  const int needed = side == Color::black ? 28 : 27;
  return points < needed ? say(msg::too_few_points, points, needed) : Phrase{};
}

Phrase outcome_words(Winner winner) {
  if (winner == Winner::draw) return say(msg::a_draw);
  return say(msg::a_win_for, msg::shogi_side(winner == Winner::black ? Color::black : Color::white));
}

/// Holds the stops that close the main line against its last position, and against each other.
class EndingCheck {
 public:
  EndingCheck(const Record& record, const Replay& replay)
      : record_{record},
        game_{record.shogi},
        replay_{replay},
        end_{replay.main_line()},
        first_stop_{game_.tree[end_.last_move].first_child} {}

  std::optional<Finding> run() const {
    if (first_stop_ == no_node) return std::nullopt;
    std::optional<Finding> finding;
    switch (record_.info.result.ending) {
      case Ending::declaration: finding = check_declaration(); break;
      case Ending::checkmate: finding = check_mate(); break;
      case Ending::repetition: finding = check_repetition(); break;
      case Ending::resignation: finding = check_closing_mate(); break;
      default: break;
    }
    if (!finding) finding = check_winners();
    return finding ? finding : check_move_count();
  }

 private:
  Color mover() const { return end_.position.to_move(); }

  template <std::size_t Count, typename... Args>
  Finding at(NodeId stop, const Message<Count>& message, const Args&... args) const {
    return placed(make_finding(message, game_.tree[stop].span, args...), game_, replay_, stop);
  }

  Finding at_king(Finding finding, Color side) const {
    mark(finding, std::array{end_.position.king(side)});
    return finding;
  }

  std::optional<Finding> check_declaration() const {
    // Some servers declare for a player as that player's move is made, or give the win for reaching the far throne.
    const Color waiting = opponent(mover());
    const Move last = replay_.move_at(end_.last_move);
    if (last.kind == Kind::king && last.to == even_start().king(mover())) return std::nullopt;
    if (record_.info.result.winner == win_for(waiting) && why_declaration_fails(end_.position, waiting).empty())
      return std::nullopt;
    Phrase reason = why_declaration_fails(end_.position, mover());
    if (reason.empty() && record_.info.result.winner == win_for(waiting)) reason = say(msg::refused_all_the_same);
    if (reason.empty()) return std::nullopt;
    return at_king(at(first_stop_, msg::declares_wrongly, msg::shogi_side(mover()), reason), mover());
  }

  std::optional<Finding> check_mate() const {
    // A problem may be given with the length of its solution, and no moves.
    if (end_.moves == 0 && is_problem()) return std::nullopt;
    const Words side = msg::shogi_side(mover());
    const std::optional<Move> answer = answer_to_mate(end_.position, is_problem());
    if (!answer) return std::nullopt;
    if (!in_check(end_.position, mover())) return at_king(at(first_stop_, msg::mate_without_check, side), mover());
    Finding finding = at(first_stop_, msg::mate_with_answer, side, to_japanese(*answer));
    mark(finding, std::array{answer->from, answer->to});
    return finding;
  }

  /// A resignation may be summed up as mate, even short of it, but not without a check.
  std::optional<Finding> check_closing_mate() const {
    const NodeId closing = game_.tree[first_stop_].first_child;
    if (closing == no_node || game_.tree[closing].step.stop.ending != Ending::checkmate || end_.moves == 0 ||
        in_check(end_.position, mover()))
      return std::nullopt;
    return at_king(at(closing, msg::mate_without_check, msg::shogi_side(mover())), mover());
  }

  bool is_problem() const { return game_.handicap == nullptr && game_.start != even_start(); }

  std::optional<Finding> check_repetition() const {
    // A record that starts in the middle of a game may have missed earlier rounds.
    if (end_.has_repeated || is_problem() || has_old_repetition_rule(record_)) return std::nullopt;
    return at(first_stop_, msg::repetition_too_early, end_.occurrence);
  }

  std::optional<Finding> check_winners() const {
    Winner stated = Winner::unknown;
    for (NodeId id = first_stop_; id != no_node; id = game_.tree[id].first_child) {
      const Stop& stop = game_.tree[id].step.stop;
      // Programs disagree on whose turn it is after these, and a referee may overrule them.
      if (stop.ending == Ending::foul || stop.ending == Ending::declaration || stop.ending == Ending::forfeit)
        return std::nullopt;
      const Winner winner = stop.ending == Ending::impasse ? Winner::unknown : winner_of(stop.verdict, mover());
      if (winner == Winner::unknown) continue;
      if (stated != Winner::unknown && winner != stated)
        return at(id, msg::outcomes_differ, outcome_words(winner), outcome_words(stated));
      stated = winner;
    }
    const bool may_be_mated =
        stated == win_for(mover()) && record_.info.result.ending != Ending::time && in_check(end_.position, mover());
    if (!may_be_mated || answer_to_mate(end_.position, false)) return std::nullopt;
    return at_king(at(first_stop_, msg::mated_side_wins, msg::shogi_side(mover())), mover());
  }

  std::optional<Finding> check_move_count() const {
    const Ending ending = record_.info.result.ending;
    // A foul or a sealed move may be counted and not written.
    const int unwritten = ending == Ending::foul || ending == Ending::suspended ? 1 : 0;
    for (NodeId id = first_stop_; id != no_node && end_.moves > 0; id = game_.tree[id].first_child) {
      const Step& step = game_.tree[id].step;
      if (!step.stop.is_summary) continue;
      const auto fits = [&](int moves) { return step.number - 1 >= moves && step.number - 1 <= moves + unwritten; };
      if (fits(end_.moves) || fits(end_.moves + game_.moves_before) || fits(game_.tree[end_.last_move].step.number))
        continue;
      return at(id, msg::counts_moves_wrongly, step.number - 1, end_.moves + game_.moves_before);
    }
    return std::nullopt;
  }

  const Record& record_;
  const Game& game_;
  const Replay& replay_;
  const LineEnd& end_;
  NodeId first_stop_;
};

}  // namespace

void check_endings(const Record& record, const Replay& replay, Findings& findings) {
  if (findings.wants(RuleId::play_after_end)) check_play_after_end(record, replay, findings);
  if (!replay.main_line().is_legal ||
      !(findings.wants(RuleId::result_mismatch) || findings.wants(RuleId::bad_declaration)))
    return;
  if (std::optional<Finding> finding = EndingCheck{record, replay}.run()) findings.add(std::move(*finding));
}

}  // namespace kifu::shogi
