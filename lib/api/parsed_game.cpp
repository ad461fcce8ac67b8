#include "api/parsed_game.hpp"

#include "board/shogi/sfen.hpp"

namespace kifu::detail {
namespace {

struct ShogiFacts : shogi::Visitor {
  static constexpr bool plays_past_fouls = true;

  std::vector<NodeFacts>& nodes;

  void before_move(const shogi::Ply& ply) const { note(ply, to_usi(ply.move)); }
  void after_move(const shogi::Ply& ply) const { nodes[ply.node].is_legal = true; }
  void before_forced_move(const shogi::Ply& ply, const shogi::ForcedMove& forced) const {
    const std::string move = to_usi(ply.move);
    note(ply,
         forced.lacks_origin && !ply.move.from && !ply.step.move.is_drop ? '?' + move.substr(move.size() - 2) : move);
  }
  void note(const shogi::Ply& ply, std::string move) const {
    nodes[ply.node] = {std::move(move), side_of(ply.position.to_move()), ply.number};
  }
};

struct GoFacts : go::Visitor {
  std::vector<NodeFacts>& nodes;

  bool at_node(const go::Ply& ply) const {
    nodes[ply.node].is_legal = !ply.step.is_move();
    return true;
  }
  void after_move(const go::Ply& ply) const { nodes[ply.node].is_legal = true; }
};

void add_go_facts(const go::Game& game, std::vector<NodeFacts>& nodes) {
  for (NodeId id = root_node; id < game.tree.size(); ++id) {
    const go::Step& step = game.tree[id].step;
    const int before = id == root_node ? 0 : nodes[game.tree[id].parent].number;
    nodes[id] = step.is_move() ? NodeFacts{to_sgf(step.move), side_of(step.move.color), before + 1}
                               : NodeFacts{.number = before};
  }
  GoFacts visitor{{}, nodes};
  go::Board board;
  for_each_position(game, board, visitor);
}

}  // namespace

ParsedGame::ParsedGame(const RawGame& raw, std::optional<Encoding> encoding, const Losses& lost)
    : bytes_{raw.bytes}, raw_{raw}, encoding_{encoding}, lost_{lost} {
  raw_.bytes = bytes_;
}

const LoadedGame& ParsedGame::loaded() const {
  std::call_once(is_loaded_, [this] {
    reader_ = std::make_unique<GameReader>(ReadSettings{.encoding = encoding_});
    loaded_.emplace(reader_->read(raw_));
  });
  return *loaded_;
}

void ParsedGame::work_out_nodes() const {
  const Record& read = record();
  nodes_.resize(with_tree(read, [](const auto& tree) { return tree.size(); }));
  evaluations_.emplace(read);
  if (!loaded().is_replayed) return;
  if (read.game == GameKind::go) {
    add_go_facts(read.go, nodes_);
  } else {
    ShogiFacts visitor{{}, nodes_};
    for_each_position(read.shogi, visitor);
    nodes_[root_node].is_legal = read.shogi.has_playable_start;
  }
  // The ending of a shogi game is no node to users, so what is said there goes with the last move.
  for (const Property& property : read.properties())
    nodes_[read.game == GameKind::go ? property.node : last_move_until(read.shogi, property.node)].properties.push_back(
        &property);
}

const NodeFacts& ParsedGame::facts_of(NodeId node) const {
  std::call_once(has_nodes_, [this] { work_out_nodes(); });
  return nodes_[node];
}

const Evaluations& ParsedGame::evaluations() const {
  facts_of(root_node);
  return *evaluations_;
}

}  // namespace kifu::detail
