#include "engine/go_positions.hpp"

#include <cmath>

#include "engine/engine.hpp"

namespace kifu::engine {
namespace {

constexpr int largest_katago_side = 19;
constexpr double largest_katago_komi = 150;

int handicap_points(const go::Game& game) {
  if (game.handicap < 2) return 0;
  if (game.rules.handicap_bonus == go::HandicapBonus::all_but_one) return game.handicap - 1;
  const bool has_bonus = game.rules.handicap_bonus != go::HandicapBonus::none && game.rules.counts_area();
  return has_bonus ? game.handicap : 0;
}

/// Plays the move of a node, and gives the prisoners that White gains by it, less those that Black gains.
int play_for_prisoners(go::Board& board, const go::Game& game, NodeId node) {
  const go::Move move = game.tree[node].step.move;
  const go::Board::Checkpoint before = board.checkpoint();
  play(board, game, node);
  if (move.action != go::Action::play) return 0;
  const Color captor = board.at(move.point) == go::Stone::none ? opponent(move.color) : move.color;
  return board.captured_since(before) * (captor == Color::white ? 1 : -1);
}

bool is_legal_for_katago(go::Board& board, go::Move move, go::Suicide suicide) {
  const go::Board::Checkpoint before = board.checkpoint();
  const go::Fault fault = play(board, move, suicide);
  board.rewind(before);
  return fault == go::Fault::none;
}

void describe_move(go::Move move, go::Size size, JsonWriter& query) {
  query.open_array().value(move.color == Color::black ? "B" : "W");
  query.value(move.action == go::Action::play ? go::to_label(move.point, size) : "pass").close_array();
}

}  // namespace

GoPositions::GoPositions(const Replay& replay)
    : game_{replay.record().go},
      suicide_{game_.rules.suicide == go::Suicide::forbidden ? go::Suicide::forbidden
                                                             : go::Suicide::of_several_stones} {
  const auto [shorter, longer] = std::minmax(game_.size.width, game_.size.height);
  if (shorter < 2 || longer > largest_katago_side) {
    throw EngineFailure{
        say({"KataGo takes boards from 2x2 to 19x19, not {}", "KataGoが扱える盤は2x2から19x19までです: {}"},
            to_string(game_.size))};
  }
  const double komi = replay.record().info.komi.value_or(0);
  if (std::abs(komi) > largest_katago_komi || std::round(2 * komi) != 2 * komi) {
    throw EngineFailure{say({"KataGo takes a komi in half points from -150 to 150, not {}",
                             "KataGoが扱えるコミは-150から150までの半目単位です: {}"},
                            komi)};
  }
  walk(replay, komi + handicap_points(game_));
  if (!origins_.front().is_fit)
    throw EngineFailure{say({"the start position has stones without a liberty", "開始局面に呼吸点のない石があります"})};
}

void GoPositions::walk(const Replay& replay, double komi) {
  go::Board board{game_.size};
  Color to_move = game_.handicap >= 2 ? Color::white : Color::black;
  bool needs_origin = true;
  const auto add_stage = [&](go::Move next) {
    if (std::exchange(needs_origin, false)) add_origin(board, komi);
    stages_.push_back({origins_.size() - 1, to_move, next});
  };
  for (NodeId node = root_node; node != no_node && node != replay.first_unplayed();
       node = game_.tree[node].first_child) {
    const go::Step& step = game_.tree[node].step;
    for (const go::Setup& setup : game_.setups_of(step)) needs_origin = apply(setup, board) || needs_origin;
    if (step.is_move()) {
      to_move = step.move.color;
      add_stage(step.move);
      needs_origin = !origins_.back().is_fit || !is_legal_for_katago(board, step.move, suicide_);
      const int prisoners = play_for_prisoners(board, game_, node);
      if (!game_.rules.counts_area()) komi += prisoners;
      to_move = opponent(to_move);
    } else {
      to_move = step.stated_turn.value_or(to_move);
    }
  }
  add_stage({});
}

void GoPositions::add_origin(go::Board& board, double komi) {
  Origin origin{stages_.size(), {}, komi, std::abs(komi) <= largest_katago_komi};
  for_each_point(go::whole_board(game_.size), [&](go::Point point) {
    if (board.at(point) == go::Stone::none) return;
    origin.stones.push_back({go::Action::play, color_of(board.at(point)), point});
    if (board.liberties(point, 1).count == 0) origin.is_fit = false;
  });
  origins_.push_back(std::move(origin));
}

bool GoPositions::has(int moves_played) const {
  const auto index = static_cast<std::size_t>(moves_played);
  return index < stages_.size() && origins_[stages_[index].origin].is_fit;
}

go::Board GoPositions::board(int moves_played) const {
  const auto last = static_cast<std::size_t>(moves_played);
  const Origin& origin = origins_[stages_.at(last).origin];
  go::Board board{game_.size};
  for (const go::Move& stone : origin.stones) board.set(stone.point, go::stone_of(stone.color));
  for (std::size_t index = origin.stage; index < last; ++index) play(board, stages_[index].move, suicide_);
  return board;
}

void GoPositions::describe(int moves_played, JsonWriter& query) const {
  const auto last = static_cast<std::size_t>(moves_played);
  const Origin& origin = origins_[stages_.at(last).origin];
  query.member("boardXSize", game_.size.width).member("boardYSize", game_.size.height).member("komi", origin.komi);
  describe_rules(query);
  query.member("initialPlayer", stages_[origin.stage].to_move == Color::black ? "B" : "W").open_array("initialStones");
  for (const go::Move& stone : origin.stones) describe_move(stone, game_.size, query);
  query.close_array().open_array("moves");
  for (std::size_t index = origin.stage; index < last; ++index) describe_move(stages_[index].move, game_.size, query);
  // KataGo gives the turn to the side that did not move last.
  if (last > origin.stage && stages_[last - 1].move.color == stages_[last].to_move)
    describe_move({go::Action::pass, opponent(stages_[last].to_move), {}}, game_.size, query);
  query.close_array();
}

void GoPositions::describe_rules(JsonWriter& query) const {
  constexpr std::array<std::string_view, 3> ko_names{"SIMPLE", "POSITIONAL", "SITUATIONAL"};
  constexpr std::array<std::string_view, 3> tax_names{"NONE", "SEKI", "ALL"};
  const go::RuleSet& rules = game_.rules;
  const go::Tax tax = rules.scoring == go::Scoring::unknown ? go::Tax::seki : rules.tax;
  query.open_object("rules")
      .member("ko", ko_names.at(static_cast<std::size_t>(rules.superko)))
      .member("scoring", rules.counts_area() ? "AREA" : "TERRITORY")
      .member("tax", tax_names.at(static_cast<std::size_t>(tax)))
      .member("suicide", suicide_ != go::Suicide::forbidden)
      .member("hasButton", rules.counts_area() && rules.first_pass == go::FirstPass::half_point)
      .member("whiteHandicapBonus", "0")
      .member("friendlyPassOk", rules.counts_area())
      .close_object();
}

}  // namespace kifu::engine
