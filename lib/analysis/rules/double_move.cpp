#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "analysis/go_opening.hpp"
#include "analysis/rules/rules.hpp"
#include "record/rules/fouls.hpp"
#include "record/rules/words.hpp"

namespace kifu::rules {
namespace {

constexpr Message<1> plays_twice{double_move, "{} plays twice in a row; a move or a pass may be lost",
                                 "{}が2手続けて打っています。着手かパスが抜けているかもしれません"};

/// Problems start from a diagram, and dictionaries branch and name no players. Both show a tenuki as a double move.
bool is_played_game(const Record& record, const go::BeforeWhite& opening) {
  const GameInfo& info = record.info;
  if (info.result.winner != Winner::unknown) return true;
  const bool has_players = !info.black.text.empty() && !info.white.text.empty();
  const bool is_diagram = opening.is_diagram || (opening.black_setup > 0 && record.go.handicap == 0 && !has_players);
  return !is_diagram && (has_players || record.go.tree.is_linear());
}

/// With no handicap declared, only star points show that black's first moves are one.
bool is_handicap_stone(const go::Game& game, go::Point point) {
  const auto is_star_line = [](int line, int side) {
    return std::min(line, side - 1 - line) == (side >= 13 ? 3 : 2) || line * 2 == side - 1;
  };
  return game.handicap > 0 || (is_star_line(point.x, game.size.width) && is_star_line(point.y, game.size.height));
}

/// The moves of the main line by the side that has just moved, with no setup between.
std::vector<NodeId> second_moves(const go::Game& game) {
  std::vector<NodeId> nodes;
  go::Stone last_mover = go::Stone::none;
  for (const NodeId id : main_line(game.tree)) {
    const go::Step& step = game.tree[id].step;
    if (step.setup_count > 0) last_mover = go::Stone::none;
    if (!step.is_move()) continue;
    const go::Stone mover = go::stone_of(step.move.color);
    if (std::exchange(last_mover, mover) == mover && step.move.action == go::Action::play) nodes.push_back(id);
  }
  return nodes;
}

struct SecondMoves : go::MainLineVisitor {
  const go::Game& game;
  const std::vector<NodeId>& nodes;
  Findings& findings;
  std::optional<Finding> pending;

  bool at_node(const go::Ply& ply) {
    if (std::ranges::binary_search(nodes, ply.node))
      pending = at_ply(make_finding(plays_twice, game.tree[ply.node].span, msg::go_side(ply.step.move.color)), ply,
                       {ply.step.move.point});
    return findings.wants(&double_move);
  }

  /// A move that is illegal as well is reported as that alone.
  void after_move(const go::Ply& /*ply*/) {
    if (pending) findings.add(*std::exchange(pending, std::nullopt));
  }
};

void check_double_move(const Replay& game, Findings& findings) {
  if (!game.may_have_double_move()) return;
  const go::Game& record = game.record().go;
  std::vector<NodeId> nodes = second_moves(record);
  if (nodes.empty()) return;
  const go::BeforeWhite opening = before_white(record);
  const bool is_handicap_placed = record.handicap > 0 && opening.black_setup == record.handicap;
  std::erase_if(nodes, [&](NodeId node) {
    return node < opening.first_white_move && !is_handicap_placed &&
           is_handicap_stone(record, record.tree[node].step.move.point);
  });
  if (nodes.empty() || !is_played_game(game.record(), opening)) return;
  SecondMoves visitor{{}, record, nodes, findings};
  go::Board board;
  for_each_position(record, board, visitor);
}

}  // namespace

const Rule double_move{
    .id = "double-move",
    .severity = Severity::warning,
    .games = Games::go,
    .summary = "One colour plays twice in a row in a game's main line.",
    .explanation =
        "A move or a pass is probably lost. Handicap stones played as moves give no finding, nor do "
        "problems and joseki dictionaries, which show a move elsewhere this way. They are recognised by having "
        "no result, and either a diagram or variations without players.",
    .example = ";B[pd];W[dp];B[pp];B[dd]",
    .advice = {"Restore the lost move, or write the pass as B[] or W[].",
               "抜けた手を戻すか、パスを B[] か W[] と書いてください。"},
    .japanese =
        {"二手打ち", "本譜で、同じ側が続けて2手打っています。",
         "着手かパスが抜けている可能性があります。着手として書かれた置石は指摘しません。手抜きをこの形で示す詰碁や定石"
         "集も指摘しません。結果がなく、配置図があるか、対局者名のない変化があるものをそれと見なします。"},
    .check = check_double_move,
};

}  // namespace kifu::rules
