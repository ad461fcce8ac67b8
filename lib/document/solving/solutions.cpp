#include "document/solving/solutions.hpp"

#include "analysis/count/playouts.hpp"
#include "analysis/halt.hpp"
#include "analysis/problems/answer_marks.hpp"
#include "analysis/problems/life_problem.hpp"
#include "analysis/problems/mate_problem.hpp"
#include "analysis/rules/rules.hpp"
#include "board/shogi/sfen.hpp"
#include "record/main_line.hpp"
#include "record/nodes.hpp"
#include "record/rules/words.hpp"

namespace kifu {
namespace {

void expect_moves(const Record& record, std::optional<int> asked, int played) {
  const int moves = count_main_line_moves(record);
  const int wanted = asked == SolveRequest::last_move ? moves : asked.value_or(0);
  if (wanted > moves) throw Unsolvable{say({"the main line has only {} moves", "本譜は{}手しかありません"}, moves)};
  if (played < wanted) throw Unsolvable{say({"move {} is illegal", "{}手目が不正です"}, played + 1)};
}

/// As players name it or as SGF does.
go::Point stone_named(const std::string& name, const go::Board& board) {
  const std::optional<go::Point> point = go::point_named(name, board.size());
  if (!point || !board.size().contains(*point) || board.at(*point) == go::Stone::none)
    throw Unsolvable{say({"there is no stone on --target {}", "--target {} に石がありません"}, excerpt(name))};
  return *point;
}

go::Reached legal_go_position(const LoadedGame& game, std::optional<int> move) {
  go::Reached reached = position_after(game.record.go, move.value_or(0));
  expect_moves(game.record, move, reached.moves);
  if (const std::optional<Halt> halt = first_halt(game.replay);
      halt && halt->is_position && halt->move <= reached.moves)
    throw Unsolvable{say(Words{"the position is illegal: a stone is set up off the board",
                               "局面が不正です: 盤の外に置かれた石があります"})};
  go::Board& board = reached.board;
  for_each_point(go::whole_board(board.size()), [&board](go::Point point) {
    if (board.at(point) != go::Stone::none && board.liberties(point, 1).count == 0)
      throw Unsolvable{
          say({"the position is illegal: the stone on {} has no liberty", "局面が不正です: {}の石に呼吸点がありません"},
              to_label(point, board.size()))};
  });
  return reached;
}

/// A frame takes all stones around a group for a safe wall. In a game they may be weak or dead, so before a group is
/// called dead as it stands, playouts on the whole board must agree.
bool is_doubtful_death(const go::LifeAnswer& answer, const go::LifeQuestion& question) {
  constexpr int fewest_stones_of_game = 40;
  constexpr int playouts = 100;
  constexpr int clear_ownership = 60;
  const bool defends = answer.defending == question.to_move;
  if (!question.target || !answer.is_settled() || defends != (answer.verdict == go::LifeVerdict::fails)) return false;
  const go::ChainBoard chains{question.board};
  if (chains.points_where([&](go::Cell cell) { return chains.has_stone(cell); }).size() < fewest_stones_of_game)
    return false;
  go::Dice dice{hash_of(question.board.rows())};
  const go::Ownership owners =
      ownership_by_playouts(chains, std::vector<go::Stone>(chains.cell_count()), playouts, dice);
  return owners[chains.cell_of(*question.target)] * sign_of(go::stone_of(answer.defending)) > -clear_ownership;
}

/// The number of the line that each node comes first in.
std::vector<int> variations_of(const Tree<go::Step>& tree) {
  struct Numbering {
    std::vector<int> variations;
    bool enter(NodeId node, int variation) {
      variations[node] = variation;
      return true;
    }
    static int mark() { return 0; }
    static void rewind(int /*mark*/) {}
  } numbering{std::vector<int>(tree.size())};
  walk_lines<true>(tree, numbering);
  return std::move(numbering.variations);
}

}  // namespace

std::vector<std::string> MateSolution::plays() const {
  std::vector<std::string> texts(length_is_open ? 0 : answer.line.size());
  std::ranges::transform(std::span{answer.line}.first(texts.size()), texts.begin(), shogi::to_usi);
  return texts;
}

std::vector<std::string> LifeSolution::plays() const {
  std::vector<std::string> texts(answer.line.size());
  std::ranges::transform(answer.line, texts.begin(), [](go::Move move) { return to_sgf(move); });
  return texts;
}

void expect_legal_start(const LoadedGame& shogi_game) {
  if (!shogi_game.replay.has_faulty_start()) return;
  const auto fault = std::ranges::find_if(shogi_game.all_findings, is_fault);
  throw Unsolvable{say({"the position is illegal: {}", "局面が不正です: {}"},
                       fault == shogi_game.all_findings.end() ? Phrase{} : fault->worded())};
}

void expect_countable(const LoadedGame& go_game) { legal_go_position(go_game, SolveRequest::last_move); }

MateSolution solve_mate(const LoadedGame& game, const SolveRequest& request, shogi::MateSolver& solver) {
  expect_legal_start(game);
  shogi::PlayedLine line{game.replay};
  const std::size_t index = std::min(line.moves.size(), static_cast<std::size_t>(request.move.value_or(0)));
  expect_moves(game.record, request.move, static_cast<int>(index));
  const shogi::Position& position = line.positions[index];
  // A problem may start with the defender's answer to a check.
  const bool is_lone_king_in_check = !position.king(opponent(position.to_move())) &&
                                     position.king(position.to_move()) && in_check(position, position.to_move());
  const Color defender = is_lone_king_in_check ? position.to_move() : opponent(position.to_move());
  if (!position.king(defender))
    throw Unsolvable{say({"{} is to move, and {} has no king to mate", "{}の手番ですが、詰ます{}の玉がありません"},
                         msg::shogi_side(position.to_move()), msg::shogi_side(defender))};
  using Line = shogi::MateQuestion::Line;
  NodeBudget budget = request.limits.budget(shogi::usual_nodes);
  shogi::MateAnswer answer = solver.solve({.position = position,
                                           .attacker = opponent(defender),
                                           .line = request.wants_shortest ? Line::shortest : Line::any},
                                          budget);
  const bool length_is_open =
      request.wants_shortest && answer.verdict == shogi::MateVerdict::mate && !answer.is_shortest;
  return {std::move(line), index, opponent(defender), std::move(answer), budget.used(), length_is_open};
}

LifeSolution solve_life(const LoadedGame& game, const SolveRequest& request, go::LifeSolver& solver) {
  const go::Reached reached = legal_go_position(game, request.move);
  go::LifeQuestion question{.board = reached.board, .to_move = reached.to_move, .wants_every_move = true};
  if (!request.target.empty()) question.target = stone_named(request.target, reached.board);
  if (const std::vector<NodeId> starts = problem_starts(game.record.go); reached.moves == 0 && !starts.empty())
    question.suggestions = go::AnswerMarks{game.record}.first_moves_of_solution(starts.front(), reached.to_move);
  NodeBudget budget = request.limits.budget(go::usual_life_nodes);
  std::optional<go::LifeAnswer> answer = solver.solve(question, budget);
  if (!answer && question.target)
    throw Unsolvable{say({"the group on {} is not enclosed in an area small enough to search",
                          "{}の一団は、調べられる広さに囲まれていません"},
                         request.target)};
  if (answer && is_doubtful_death(*answer, question)) answer = {go::LifeVerdict::unknown, answer->defending};
  if (!answer)
    throw NoEvidentGroup{say(
        Words{"no enclosed group is evident, so it may be a problem of another kind, such as a capture or an escape",
              "囲まれた石が見当たりません。手筋など死活以外の問題かもしれません"})};
  return {reached.board, reached.to_move, std::move(question.suggestions), std::move(*answer), budget.used()};
}

std::vector<ProblemCheck> check_problems(const LoadedGame& game, const SearchLimits& limits) {
  if (game.record.game == GameKind::go) return go::check_problems(game.replay, limits);
  return {shogi::check_problem(game.replay, true, limits)};
}

void for_each_problem(const LoadedGame& game, const std::function<void(const LoadedGame&, int, int)>& visit) {
  const std::vector<NodeId> starts =
      game.record.game == GameKind::go ? problem_starts(game.record.go) : std::vector<NodeId>{};
  if (starts.size() <= 1) return visit(game, 0, 0);
  const std::vector<int> variations = variations_of(game.record.go.tree);
  const auto reader = std::make_unique<GameReader>();
  BranchSource source{game};
  int number = 0;
  for (const NodeId start : starts) visit(reader->copy(source, start), ++number, variations[start]);
}

}  // namespace kifu
