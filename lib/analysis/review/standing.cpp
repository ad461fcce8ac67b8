#include "analysis/review/standing.hpp"

#include "board/shogi/sfen.hpp"
#include "record/legal_line.hpp"

namespace kifu {
namespace {

std::vector<go::Move> legal_stones_of(const Standing& from, std::span<const std::string> line) {
  std::vector<go::Move> moves;
  if (line.empty()) return moves;
  go::Board board = *from.board;
  Color side = from.to_move;
  for (const std::string& text : line) {
    const std::optional<go::Point> point = go::point_from_sgf(text);
    const go::Move move{point ? go::Action::play : go::Action::pass, side, point.value_or(go::Point{})};
    if ((!point && text != "pass") || play(board, move, from.record.go.rules.suicide) != go::Fault::none) break;
    moves.push_back(move);
    side = opponent(side);
  }
  return moves;
}

}  // namespace

std::vector<shogi::Move> Standing::legal_moves_of(std::span<const std::string> line) const {
  std::vector<shogi::Move> moves;
  shogi::Position now = position;
  for (const std::string& text : line) {
    const std::optional<shogi::WrittenMove> written = shogi::parse_usi_move(text);
    if (!written || written->is_pass()) break;
    const auto [move, fault] = resolve(now, *written);
    if (fault != shogi::Fault::none || move.kind == shogi::Kind::none || judge(now, move) != shogi::Fault::none ||
        now.at(move.to).kind() == shogi::Kind::king)
      break;
    now.play(move);
    moves.push_back(move);
  }
  return moves;
}

std::vector<std::string> Standing::legal_part_of(std::span<const std::string> line) const {
  line = line.first(board != nullptr ? legal_stones_of(*this, line).size() : legal_moves_of(line).size());
  return {line.begin(), line.end()};
}

void for_each_standing(const Replay& game, const std::function<void(const Standing&)>& visit) {
  if (!game.has_played()) return;
  const Record& record = game.record();
  const Nodes nodes{record};
  const bool is_go = record.game == GameKind::go;
  Standing now{.record = record, .position = record.shogi.start};
  now.to_move = is_go ? record.go.tree[root_node].step.stated_turn.value_or(Color::black) : now.position.to_move();
  for (const Turn& turn : LegalLine{game}) {
    now.node = nodes[turn.node].parent;
    now.next = turn.node;
    now.to_move = turn.color;
    now.board = turn.board();
    visit(now);
    ++now.moves_played;
    now.node = turn.node;
    now.to_move = opponent(turn.color);
    now.position = turn.after;
    now.last_square = turn.move.to;
  }
  const std::optional<go::Board> last_board = is_go ? std::optional{game.final_board()} : std::nullopt;
  now.next = no_node;
  now.board = last_board ? &*last_board : nullptr;
  visit(now);
}

NodeId add_line(Record& record, NodeId parent, const Standing& from, std::span<const std::string> line) {
  const NodeId first = Nodes{record}.size();
  if (from.board != nullptr) {
    for (const go::Move move : legal_stones_of(from, line)) parent = record.go.tree.add(parent, {.move = move}, {});
  } else {
    Tree<shogi::Step>& tree = record.shogi.tree;
    int number = parent == root_node ? record.shogi.moves_before : tree[parent].step.number;
    for (const shogi::Move move : from.legal_moves_of(line))
      parent = tree.add(parent, {.move = as_written(move), .number = ++number}, {});
  }
  return Nodes{record}.size() > first ? first : no_node;
}

}  // namespace kifu
