#include "lint/go_suspects.hpp"

#include <algorithm>

#include "lint/placing.hpp"

namespace kifu::go {
namespace {

Finding on_board(Finding finding, const Game& game, NodeId node, const Board& board, const std::vector<Point>& points) {
  place(finding, game.tree, node);
  finding.position = board.rows();
  for (const Point point : points) finding.marks.push_back({point.x, point.y});
  return finding;
}

void check_superko(const Game& game, Replay& replay, Findings& findings) {
  Series series;
  for (const Repeat& repeat : replay.repeats()) {
    series.add([&] {
      const auto& node = game.tree[repeat.node];
      const Move move = node.step.move;
      return on_board(make_finding(msg::repeats_position, node.span, msg::go_side(move.color),
                                   to_label(move.point, game.size), repeat.earlier_move, game.rules.name),
                      game, repeat.node, replay.board_before(game, repeat.node), {move.point});
    });
  }
  series.report(findings);
}

void check_liberties(const Game& game, Replay& replay, Findings& findings) {
  Series series;
  for (const Smothered& found : replay.smothered()) {
    series.add([&] {
      const Board& board = replay.board_before(game, found.node);
      const Color color = board.at(found.stone) == Stone::black ? Color::black : Color::white;
      return on_board(
          make_finding(msg::setup_without_liberty, found.span, msg::go_side(color), to_label(found.stone, game.size)),
          game, found.node, board, board.chain_through(found.stone, color));
    });
  }
  series.report(findings);
}

/// What the main line does before white's first move.
struct Opening {
  int black_setup = 0;
  int black_moves = 0;
  bool has_white_setup = false;
  NodeId first_white_move = no_node;
};

Opening opening_of(const Game& game) {
  Opening opening;
  std::vector<Point> stones;
  NodeId id = root_node;
  for (; id != no_node; id = game.tree[id].first_child) {
    const Step& step = game.tree[id].step;
    for (const Setup& setup : game.setups_of(step)) {
      // Far more stones than any handicap make a diagram, as white ones do.
      opening.has_white_setup = opening.has_white_setup || setup.stone != Stone::black || stones.size() > 400;
      if (opening.has_white_setup) break;
      for_each_point(setup, [&](Point point) {
        if (std::ranges::find(stones, point) == stones.end()) stones.push_back(point);
      });
    }
    // White passes while a server lets black place a free handicap.
    if (step.move.action == Action::play && step.move.color == Color::white) break;
    if (step.move.action == Action::play) ++opening.black_moves;
  }
  opening.black_setup = static_cast<int>(stones.size());
  opening.first_white_move = id;
  return opening;
}

void check_handicap(const Record& record, const Opening& opening, Replay& replay, Findings& findings) {
  const Game& game = record.go;
  const int stones = opening.black_setup + opening.black_moves;
  if (game.handicap == 0 || opening.has_white_setup || opening.black_setup == game.handicap || stones == game.handicap)
    return;
  // With no white move, the record may stop while the stones are being placed.
  if (opening.first_white_move == no_node && opening.black_setup == 0) return;
  const Property* declared = record.field("HA");
  Finding finding =
      make_finding(msg::handicap_is_off, declared != nullptr ? declared->span : Span{}, game.handicap, stones);
  const Board& board =
      opening.first_white_move == no_node ? replay.start_of(game) : replay.board_before(game, opening.first_white_move);
  finding.move = 0;
  finding.position = board.rows();
  for_each_point(whole_board(game.size), [&](Point point) {
    if (board.at(point) == Stone::black) finding.marks.push_back({point.x, point.y});
  });
  findings.add(std::move(finding));
}

/// Problems start from a diagram, and dictionaries branch and name no players. Both show a tenuki as a double move.
bool is_played_game(const Record& record, const Opening& opening, const Replay& replay) {
  const GameInfo& info = record.info;
  if (info.result.winner != Winner::unknown) return true;
  const bool has_players = !info.black.empty() && !info.white.empty();
  const bool is_diagram =
      opening.has_white_setup || (opening.black_setup > 0 && record.go.handicap == 0 && !has_players);
  return !is_diagram && (has_players || !replay.has_variations());
}

/// With no handicap declared, only star points show that black's first moves are one.
bool is_handicap_stone(const Game& game, Point point) {
  const auto is_star_line = [](int line, int side) {
    return std::min(line, side - 1 - line) == (side >= 13 ? 3 : 2) || line * 2 == side - 1;
  };
  return game.handicap > 0 || (is_star_line(point.x, game.size.width) && is_star_line(point.y, game.size.height));
}

void check_double_moves(const Record& record, const Opening& opening, Replay& replay, Findings& findings) {
  const Game& game = record.go;
  if (replay.double_moves().empty() || !is_played_game(record, opening, replay)) return;
  const bool is_handicap_placed = game.handicap > 0 && opening.black_setup == game.handicap;
  Series series;
  for (const NodeId node : replay.double_moves()) {
    const Move move = game.tree[node].step.move;
    if (move.action == Action::pass ||
        (node < opening.first_white_move && !is_handicap_placed && is_handicap_stone(game, move.point)))
      continue;
    series.add([&] {
      return on_board(make_finding(msg::plays_twice, game.tree[node].span, msg::go_side(move.color)), game, node,
                      replay.board_before(game, node), {move.point});
    });
  }
  series.report(findings);
}

}  // namespace

void check_suspects(const Record& record, Replay& replay, Findings& findings) {
  if (findings.wants(RuleId::superko)) check_superko(record.go, replay, findings);
  if (findings.wants(RuleId::no_liberties)) check_liberties(record.go, replay, findings);
  if (record.go.handicap == 0 && replay.double_moves().empty()) return;
  const Opening opening = opening_of(record.go);
  if (findings.wants(RuleId::handicap_mismatch)) check_handicap(record, opening, replay, findings);
  if (findings.wants(RuleId::double_move)) check_double_moves(record, opening, replay, findings);
}

}  // namespace kifu::go
