#include "analysis/review/problems.hpp"

#include <fmt/format.h>

#include "analysis/review/peer_notes.hpp"
#include "base/display.hpp"
#include "record/go_values.hpp"

namespace kifu {
namespace {

/// An engine's line is less sure the longer it gets.
constexpr std::size_t longest_answer = 7;

bool is_only_mate(const JudgedMove& mistake, const Standing& standing, shogi::MateSolver& solver) {
  constexpr std::uint64_t most_nodes = 1'000'000;
  const std::vector<shogi::Move> line = standing.legal_moves_of(mistake.line);
  if (line.empty()) return false;
  // With or without promotion, it is one answer.
  shogi::Move twin = line.front();
  twin.promotes = !twin.promotes;
  NodeBudget budget = SearchLimits{}.budget(most_nodes);
  const shogi::MateQuestion others{.position = standing.position,
                                   .attacker = standing.to_move,
                                   .banned = {line.front(), twin},
                                   .line = shogi::MateQuestion::Line::none};
  return solver.solve(others, budget).verdict == shogi::MateVerdict::no_mate;
}

bool is_clearly_better(const Continuation& best, const Continuation& other, Color mover) {
  constexpr double clear_points = 3;
  constexpr double clear_chance = 10;
  const double sign = mover == Color::black ? 1 : -1;
  if (best.value.lead && other.value.lead) return (*best.value.lead - *other.value.lead) * sign >= clear_points;
  const std::optional<double> chance = chance_to_win(best);
  const std::optional<double> other_chance = chance_to_win(other);
  return chance && other_chance && (*chance - *other_chance) * sign >= clear_chance;
}

/// Returns the point that a ko forbids, if there is one, which no setup can show.
std::optional<go::Point> set_go_start(Record& record, const Standing& standing) {
  const Record& game = standing.record;
  record.go.size = game.go.size;
  record.go.rules = game.go.rules;
  record.go.tree[root_node].step.stated_turn = standing.to_move;
  add_to_node(record, root_node, {"PL", {standing.to_move == Color::black ? "B" : "W"}});
  if (game.info.komi) add_to_node(record, root_node, {"KM", {fmt::format("{}", *game.info.komi)}});
  if (game.go.rules.is_named()) add_to_node(record, root_node, {"RU", {std::string{game.go.rules.name}}});
  std::optional<go::Point> ko;
  go::Board board = *standing.board;
  const go::Board::Checkpoint start = board.checkpoint();
  for_each_point(whole_board(board.size()), [&](go::Point point) {
    if (board.at(point) != go::Stone::none) record.go.add_setup(root_node, {point, point, board.at(point), {}});
    if (board.play(standing.to_move, point, game.go.rules.suicide) == go::Fault::ko) ko = point;
    board.rewind(start);
  });
  return ko;
}

Phrase task_of(const JudgedMove& mistake, GameKind game) {
  constexpr std::array<Words, 2> in_go{{{"Black", "黒"}, {"White", "白"}}};
  constexpr std::array<Words, 2> in_shogi{{{"Sente", "先手"}, {"Gote", "後手"}}};
  const Words side = (game == GameKind::go ? in_go : in_shogi).at(index_of(mistake.color));
  if (mistake.mate == MateSlip::missed) return say({"{} to play and mate.", "{}番です。詰ませてください。"}, side);
  return say({"{} to play. Find the best move.", "{}番です。最善手を見つけてください。"}, side);
}

std::string players_and_date(const GameInfo& info) {
  std::string text;
  if (!info.black.text.empty() || !info.white.text.empty())
    text = fmt::format(", {} - {}", info.black.name(), info.white.name());
  return info.date ? fmt::format("{}, {}", text, to_string(*info.date)) : text;
}

}  // namespace

bool has_one_clear_answer(const JudgedMove& mistake, const GameReview& review, const Standing& standing,
                          shogi::MateSolver& solver) {
  if (mistake.line.empty() || mistake.line.front() == "pass") return false;
  if (mistake.mate == MateSlip::missed) return is_only_mate(mistake, standing, solver);
  if (standing.moves_played >= review.assessments.size()) return false;
  const std::span candidates{review.assessments[standing.moves_played].continuations};
  return candidates.size() > 1 && !candidates.front().line.empty() &&
         candidates.front().line.front() == mistake.line.front() &&
         std::ranges::all_of(candidates.subspan(1), [&](const Continuation& other) {
           return is_clearly_better(candidates.front(), other, mistake.color);
         });
}

void set_problem(Record& record, const JudgedMove& mistake, const Standing& standing, const std::string& game_name,
                 Language language) {
  const GameKind game = standing.record.game;
  record.reset(game);
  const auto comment = [&](NodeId node, const Phrase& text) {
    const std::string line = printable(text.in(language));
    add_to_node(record, node, game == GameKind::go ? PeerNote{"C", {go::escaped_value(line)}} : PeerNote{"", {line}});
  };
  comment(root_node, task_of(mistake, game));
  if (game == GameKind::shogi) {
    record.shogi.start = standing.position;
    record.shogi.handicap = standing.record.shogi.handicap;
  } else if (const std::optional<go::Point> ko = set_go_start(record, standing)) {
    comment(root_node, say({"The ko at {} cannot be retaken at once.", "{} のコウはすぐには取り返せません。"},
                           to_label(*ko, record.go.size)));
  }
  comment(root_node, say({"From {}, move {}{}", "出典: {} の{}手目{}"}, game_name, mistake.number,
                         players_and_date(standing.record.info)));

  std::span line{mistake.line};
  if (mistake.mate != MateSlip::missed) line = line.first(std::min(line.size(), longest_answer));
  if (const NodeId answer = add_line(record, root_node, standing, line); answer != no_node) {
    if (game == GameKind::go) add_to_node(record, answer, {"TE", {"1"}});
    comment(answer, {"Correct.", "正解です。"});
  }
  if (const NodeId played = add_line(record, root_node, standing, {&mistake.play, 1}); played != no_node) {
    add_to_node(record, played, game == GameKind::go ? PeerNote{"BM", {"1"}} : mark_of(mistake, game));
    comment(played, {"Wrong. This was played in the game.", "不正解です。実戦の手です。"});
  }
}

}  // namespace kifu
