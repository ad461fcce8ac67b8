#include "analysis/book/game_lines.hpp"

#include <algorithm>
#include <cmath>

#include "record/headers/evaluations.hpp"
#include "record/legal_line.hpp"

namespace kifu {
namespace {

PackedEvaluation packed(const Evaluation& value) {
  constexpr double most = std::numeric_limits<PackedEvaluation>::max();
  const std::optional<double> number = value.as_number();
  if (!number || std::isnan(*number)) return no_evaluation;
  return static_cast<PackedEvaluation>(std::lround(std::clamp(*number * (value.centipawns ? 1 : 100), -most, most)));
}

void add_evaluations(GameLines& found, const Record& record, const std::vector<NodeId>& nodes) {
  if (nodes.empty()) return;
  const Evaluations evaluations{record, nodes.back()};
  const auto has_value = [&](NodeId node) { return evaluations.of_move(node).as_number().has_value(); };
  if (std::ranges::none_of(nodes, has_value)) return;
  for (const NodeId node : nodes) found.evaluations.push_back(packed(evaluations.of_move(node)));
}

GameLines shogi_line(const Replay& game, const BookStart& start, std::size_t depth) {
  const shogi::Game& record = game.record().shogi;
  GameLines found{.has_met_foul = !game.has_played()};
  std::vector<NodeId> nodes;
  nodes.reserve(std::min<std::size_t>(depth, record.tree.size()));
  found.moves.reserve(nodes.capacity());
  shogi::Position position = record.start;
  auto moves_before = static_cast<std::uint32_t>(record.moves_before);
  bool has_started = false;
  // The replay has played the moves, so once the start is found they need no board.
  Color mover = position.to_move();
  for (const NodeId node : main_line(record.tree)) {
    found.has_met_foul = found.has_met_foul || node == game.first_unplayed() || node == game.first_allowed_foul();
    if (found.has_met_foul) break;
    if (!record.tree[node].step.is_move()) continue;
    has_started = has_started || (position.key() == start.position.key() && position.same_board(start.position));
    const shogi::Move move = game.move_at(node);
    if (has_started) {
      if (move.is_pass()) break;
      found.moves.emplace_back(move, mover);
      nodes.push_back(node);
      if (nodes.size() == depth) break;
    } else {
      move.is_pass() ? position.set_to_move(opponent(mover)) : position.play(move);
      ++moves_before;
    }
    mover = opponent(mover);
  }
  if (nodes.empty()) return found;
  found.lines.push_back({moves_before, static_cast<std::uint16_t>(nodes.size())});
  add_evaluations(found, game.record(), nodes);
  return found;
}

/// The whole board of a game, or one of its corners, and the line that is played there.
struct Area {
  go::Setup points;
  /// Those that bring it to where the start lies.
  std::vector<Frame> frames;
  /// The one under which the start has been found.
  std::optional<Frame> frame;
  /// Until then.
  std::size_t stones = 0;
  bool is_over = false;
  BookLine line;
  std::vector<BookMove> moves;
};

std::vector<Area> areas_of(const BookStart& start) {
  std::vector<Area> areas;
  const go::Setup area = start.area();
  for (const Frame& frame : start.frames()) {
    const go::Point one = frame.symmetry.inverse()(area.top_left, start.size);
    const go::Point other = frame.symmetry.inverse()(area.bottom_right, start.size);
    const go::Setup points{{std::min(one.x, other.x), std::min(one.y, other.y)},
                           {std::max(one.x, other.x), std::max(one.y, other.y)}};
    auto same = std::ranges::find(areas, points.top_left, [](const Area& each) { return each.points.top_left; });
    if (same == areas.end()) same = areas.insert(same, {points});
    same->frames.push_back(frame);
  }
  return areas;
}

struct GoLineVisitor : go::MainLineVisitor {
  const BookStart& start;
  std::size_t depth;
  std::vector<Area> areas = areas_of(start);
  std::size_t open_areas = areas.size();
  /// Of the line on the whole board.
  std::vector<NodeId> nodes;
  bool has_met_foul = false;

  bool at_node(const go::Ply& ply) {
    if (ply.node == root_node || ply.step.setup_count > 0) take_setup(ply);
    return open_areas > 0;
  }

  void at_foul(const go::Ply& /*ply*/, const go::Foul& /*foul*/) {
    has_met_foul = true;
    for (Area& area : areas) end(area);
  }

  void after_move(const go::Ply& ply) {
    const go::Move move = ply.step.move;
    const bool is_pass = move.action == go::Action::pass;
    const bool has_captured = !is_pass && ply.board.captured_since(ply.before) > 0;
    for (Area& area : areas) {
      if (area.is_over) continue;
      const bool is_inside = is_pass ? !start.is_corner : area.points.covers(move.point);
      if (!area.frame) {
        area.stones = has_captured ? count_stones(area, ply.board) : area.stones + (is_inside && !is_pass ? 1 : 0);
        if (is_inside || has_captured) look_for_start(area, ply.board, ply.number);
        continue;
      }
      if (is_inside) add_move(area, *area.frame, ply);
      if (has_captured && start.is_corner && has_lost_stones_at_its_border(area, ply)) end(area);
    }
  }

  void end(Area& area) { open_areas -= std::exchange(area.is_over, true) ? 0U : 1U; }

  void add_move(Area& area, const Frame& frame, const go::Ply& ply) {
    const go::Move move = ply.step.move;
    const BookMove turned{frame(move, start.size)};
    const bool is_suicide = move.action == go::Action::play && ply.board.at(move.point) == go::Stone::none;
    const bool is_in_turn = area.moves.empty() ? !start.stones.empty() || move.color == Color::black
                                               : area.moves.back().color() != turned.color();
    if (is_suicide || (!start.is_corner && !is_in_turn)) return end(area);
    area.moves.push_back(turned);
    if (!start.is_corner) nodes.push_back(ply.node);
    if (area.moves.size() == depth) end(area);
  }

  /// Stones outside the corner took them, so the corner by itself would go on differently.
  bool has_lost_stones_at_its_border(const Area& area, const go::Ply& ply) const {
    bool has_lost = false;
    ply.board.for_each_change(ply.before, [&](go::Point point) {
      if (ply.board.at(point) != go::Stone::none || !area.points.covers(point)) return;
      for_each_neighbour(point, start.size,
                         [&](go::Point beside) { has_lost = has_lost || !area.points.covers(beside); });
    });
    return has_lost;
  }

  [[gnu::noinline]] void take_setup(const go::Ply& ply) {
    const int moves = ply.number - (ply.step.is_move() ? 1 : 0);
    for (Area& area : areas) {
      bool has_changed = false;
      ply.board.for_each_change(ply.before,
                                [&](go::Point point) { has_changed = has_changed || area.points.covers(point); });
      if (area.is_over || (!has_changed && ply.node != root_node)) continue;
      if (!area.moves.empty()) {
        end(area);
        continue;
      }
      area = {area.points, std::move(area.frames), {}, has_changed ? count_stones(area, ply.board) : 0};
      look_for_start(area, ply.board, moves);
      if (start.is_corner && start.stones.empty() && area.stones == 1) start_with_given_stone(area, ply.board);
    }
  }

  static std::size_t count_stones(const Area& area, const go::Board& board) {
    std::size_t stones = 0;
    for_each_point(area.points, [&](go::Point point) { stones += board.at(point) == go::Stone::none ? 0U : 1U; });
    return stones;
  }

  void look_for_start(Area& area, const go::Board& board, int moves) const {
    if (area.stones != start.stones.size()) return;
    for (const Frame& frame : area.frames) {
      const auto stands = [&, back = frame.inverse()](go::Move stone) {
        stone = back(stone, start.size);
        return board.at(stone.point) == go::stone_of(stone.color);
      };
      if (!std::ranges::all_of(start.stones, stands)) continue;
      area.frame = frame;
      area.line = {.moves_before = static_cast<std::uint32_t>(moves), .is_swapped = frame.is_swapped};
      return;
    }
  }

  /// A lone handicap stone counts as the first move of its corner.
  void start_with_given_stone(Area& area, const go::Board& board) {
    const Frame frame = area.frames.front();
    area.frame = frame;
    for_each_point(area.points, [&](go::Point point) {
      if (board.at(point) != go::Stone::none)
        area.moves.emplace_back(frame({go::Action::play, color_of(board.at(point)), point}, start.size));
    });
    if (depth == 1) end(area);
  }
};

}  // namespace

GameLines LineReader::read(const Replay& game, const BookStart& start) {
  const Record& record = game.record();
  if (record.game == GameKind::shogi) return shogi_line(game, start, depth_);
  // Its stones may be written as moves.
  if (record.go.handicap > 1 && start.stones.empty() && !start.is_corner) return {};
  GoLineVisitor visitor{{}, start, depth_};
  for_each_position(record.go, board_, visitor);
  GameLines found{.has_met_foul = visitor.has_met_foul};
  for (Area& area : visitor.areas) {
    if (area.moves.empty()) continue;
    area.line.length = static_cast<std::uint16_t>(area.moves.size());
    found.lines.push_back(area.line);
    found.moves.insert(found.moves.end(), area.moves.begin(), area.moves.end());
  }
  add_evaluations(found, record, visitor.nodes);
  return found;
}

}  // namespace kifu
