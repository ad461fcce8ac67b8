#include "lint/go_moves.hpp"

#include "lint/messages.hpp"

namespace kifu::go {
namespace {

Finding marked(Finding finding, const std::vector<Point>& points) {
  for (const Point point : points) finding.marks.push_back({point.x, point.y});
  return finding;
}

Finding word(const Violation& violation, Move move, Span span) {
  const Board& board = violation.before;
  const std::string size = to_string(board.size());
  if (violation.setup != nullptr) {
    const Point point = violation.setup->bottom_right;
    return make_finding(msg::setup_off_board, violation.setup->span, to_sgf(point), point.x + 1, point.y + 1, size);
  }
  const Words side = msg::go_side(move.color);
  const Point point = move.point;
  if (violation.fault == Fault::off_board) {
    return make_finding(msg::move_off_board, span, side, to_sgf(point), point.x + 1, point.y + 1, size);
  }
  const std::string label = to_label(point, board.size());
  if (violation.fault == Fault::occupied) {
    const Color owner = board.at(point) == Stone::black ? Color::black : Color::white;
    return marked(make_finding(msg::point_occupied, span, side, label, msg::go_side(owner)), {point});
  }
  if (violation.fault == Fault::ko) {
    const Point taker = board.ko_stone(point);
    return marked(make_finding(msg::retakes_ko, span, side, label, to_label(taker, board.size())), {point, taker});
  }
  const std::vector<Point> chain = board.chain_through(point, move.color);
  if (chain.size() == 1) return marked(make_finding(msg::lone_suicide, span, side, label), chain);
  return marked(make_finding(msg::chain_suicide, span, side, label, chain.size()), chain);
}

}  // namespace

Finding describe(const Game& game, const Violation& violation) {
  const auto& node = game.tree[violation.node];
  Finding finding = word(violation, node.step.move, node.span);
  finding.move = violation.move_number;
  finding.variation = violation.variation;
  finding.node = violation.node;
  finding.position = violation.before.rows();
  return finding;
}

}  // namespace kifu::go
