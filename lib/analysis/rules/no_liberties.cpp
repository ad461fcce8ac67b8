#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "analysis/rules/rules.hpp"
#include "record/rules/fouls.hpp"
#include "record/rules/words.hpp"

namespace kifu::rules {
namespace {

constexpr Message<2> setup_without_liberty{no_liberties, "the setup leaves the {} chain at {} without a liberty",
                                           "配置された{1}の{0}石にダメがありません"};

struct SetupWithoutLiberty : go::Visitor {
  const go::Game& game;
  Findings& findings;
  std::size_t setups_left = game.setups.size();
  /// It waits until the move of its node has been played.
  std::optional<Finding> pending;

  bool at_node(const go::Ply& ply) {
    const std::span<const go::Setup> setups = game.setups_of(ply.step);
    setups_left -= setups.size();
    if (const std::optional<go::Point> stone =
            setups.empty() ? std::nullopt : ply.board.stone_without_liberty_since(ply.before)) {
      const auto cause = std::ranges::find_if(setups, [&](const go::Setup& setup) { return setup.covers(*stone); });
      const Color color = color_of(ply.board.at(*stone));
      pending = at_ply(make_finding(setup_without_liberty, (cause == setups.end() ? setups.front() : *cause).span,
                                    msg::go_side(color), to_label(*stone, game.size)),
                       ply, ply.board.chain_through(*stone, color));
    }
    if (!ply.step.is_move()) after_move(ply);
    return pending || (setups_left > 0 && findings.wants(&no_liberties));
  }

  /// Setup that only makes the move beside it illegal is one fault, and not two.
  void at_foul(const go::Ply& /*ply*/, const go::Foul& foul) {
    if (!foul.is_allowed) pending.reset();
  }

  void after_move(const go::Ply& /*ply*/) {
    if (pending) findings.add(*std::exchange(pending, std::nullopt));
  }
};

void check_no_liberties(const Replay& game, Findings& findings) {
  const go::Game& record = game.record().go;
  if (record.setups.empty()) return;
  SetupWithoutLiberty visitor{{}, record, findings};
  go::Board board;
  for_each_position(record, board, visitor);
}

}  // namespace

const Rule no_liberties{
    .id = "no-liberties",
    .severity = Severity::warning,
    .games = Games::go,
    .summary = "Setup leaves stones without a liberty.",
    .explanation =
        "Setup captures nothing, so the stones stay on the board, and programs differ on what the next "
        "move does to them.",
    .example = "AB[aa]AW[ba][ab]",
    .advice = {"Remove the captured stones, or correct the setup.", "取られている石を除くか、配置を直してください。"},
    .japanese = {"呼吸点のない石", "配置された石に呼吸点がありません。",
                 "配置では石が取られないため盤上に残り、次の手での扱いはプログラムによって異なります。"},
    .diagram = Diagram::after_move,
    .check = check_no_liberties,
};

}  // namespace kifu::rules
