#include <string>
#include <vector>

#include "record/rules/fouls.hpp"
#include "record/rules/words.hpp"

namespace kifu::rules {
namespace {

constexpr Message<2> lone_suicide{suicide, "{} plays {}, where the stone has no liberty and captures nothing",
                                  "{}が打った{}は着手禁止点です"};
constexpr Message<3> chain_suicide{suicide, "{} plays {} and fills the last liberty of its own chain of {} stones",
                                   "{}が{}に打ち、自分の{}子の最後のダメを詰めています"};

Finding describe_suicide(const go::Ply& ply, const go::Foul& /*foul*/, Span span) {
  const auto [action, color, point] = ply.step.move;
  const std::string label = to_label(point, ply.board.size());
  const std::vector<go::Point> chain = ply.board.chain_through(point, color);
  if (chain.size() == 1) return at_ply(make_finding(lone_suicide, span, msg::go_side(color), label), ply, chain);
  return at_ply(make_finding(chain_suicide, span, msg::go_side(color), label, chain.size()), ply, chain);
}

void check_suicide(const Replay& game, Findings& findings) {
  go::report_fouls(game, findings, go::Fault::suicide, describe_suicide);
}

}  // namespace

const Rule suicide{
    .id = "suicide",
    .severity = Severity::error,
    .games = Games::go,
    .summary = "A move leaves its own stones without a liberty.",
    .explanation =
        "New Zealand rules allow self-capture. Ing, Tromp-Taylor and KataGo's sui1 allow it for two or "
        "more stones. Every other rule set forbids it, as does a record that names none.",
    .example = "AW[ba][ab];B[aa]",
    .advice = {"Check the point. If the game was played under rules that allow it, name them in RU.",
               "点を確認してください。自殺手を認めるルールの対局なら、RU にそのルールを書いてください。"},
    .japanese = {"着手禁止点", "自分の石の呼吸点がなくなる手です。",
                 "ニュージーランドルールは自殺手を認めます。応氏、Tromp-Taylor、KataGo の sui1 "
                 "は2子以上の場合に認めます。ほかのルールと、ルールの記載がない棋譜では禁止です。"},
    .check = check_suicide,
};

}  // namespace kifu::rules
