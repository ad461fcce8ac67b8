#include <cstdint>
#include <utility>

#include "analysis/rules/rules.hpp"
#include "base/hash.hpp"
#include "record/rules/fouls.hpp"
#include "record/rules/words.hpp"

namespace kifu::rules {
namespace {

constexpr Message<4> repeats_position{superko,
                                      "{} plays {} and brings back the position after move {}, which {} rules forbid",
                                      "{}が{}に打って{}手目の局面に戻しています。{}ルールでは禁止されています"};

struct Repeats : go::Visitor {
  const go::Game& game;
  Findings& findings;
  History history;
  /// The XOR of a number for each stone, counted from an arbitrary start.
  std::uint64_t key = 0;

  bool at_node(const go::Ply& ply) {
    // A new start keeps the positions after setup apart from those before it.
    if (ply.step.setup_count > 0) key = mixed(key + ply.node + 1);
    return true;
  }

  void after_move(const go::Ply& ply) {
    const go::Move move = ply.step.move;
    if (ply.number == 1) history.push(key_after(opponent(move.color)), false);
    key ^= ply.board.key_of_move_since(ply.before);
    // Rule sets differ on whether a pass makes a position, so it gets a key that nothing can repeat.
    if (history.push(move.action == go::Action::pass ? mixed(~std::uint64_t{ply.node}) : key_after(move.color),
                     false) == 1 ||
        !findings.wants(&superko))
      return;
    // The finding shows the board before the move.
    ply.board.rewind(ply.before);
    findings.add(at_ply(make_finding(repeats_position, game.tree[ply.node].span, msg::go_side(move.color),
                                     to_label(move.point, game.size), history.first_occurrence(), game.rules.name),
                        ply, {move.point}));
    play(ply.board, game, ply.node);
  }

  std::uint64_t key_after(Color mover) const {
    return key + (game.rules.superko == go::Superko::situational ? index_of(mover) : 0);
  }

  std::pair<std::uint64_t, std::size_t> save() const { return {key, history.size()}; }
  void restore(const std::pair<std::uint64_t, std::size_t>& saved) {
    key = saved.first;
    history.truncate(saved.second);
  }
};

void check_superko(const Replay& game, Findings& findings) {
  const go::Game& record = game.record().go;
  if (record.rules.superko == go::Superko::none) return;
  Repeats visitor{{}, record, findings};
  visitor.history.reset(record.tree.size() + 1);
  go::Board board;
  for_each_position(record, board, visitor);
}

}  // namespace

const Rule superko{
    .id = "superko",
    .severity = Severity::warning,
    .games = Games::go,
    .summary = "A move repeats a position, and the declared rule set forbids that.",
    .explanation =
        "Tromp-Taylor forbids any earlier position; AGA and New Zealand rules, one with the same side to "
        "move; KataGo's rules say which. Japanese, Korean, Chinese and Ing records may hold a long cycle.",
    .example = "RU[Tromp-Taylor]SZ[5]AB[ba][cb][da]AW[ab][bb];B[aa];W[ca];B[ba]",
    .advice = {"Check RU, and look for lost moves in the cycle.",
               "RU を確認し、繰り返しの中で手が抜けていないか調べてください。"},
    .japanese = {"同形反復", "以前の局面に戻る手で、棋譜のルールでは禁止されています。",
                 "Tromp-Taylor は以前のどの局面も、AGA とニュージーランドは手番も同じ局面を禁じます。KataGo "
                 "のルールには指定があります。日本、韓国、中国、応氏ルールの棋譜には、長い循環があっても構いません。"},
    .check = check_superko,
};

}  // namespace kifu::rules
