#include "analysis/rules/rules.hpp"
#include "analysis/rules/search_findings.hpp"

namespace kifu::rules {
namespace {

constexpr Message<2> left_open{undecided, "{} is undecided here, since {} nodes were not enough",
                               "{1}ノードでは足りず、この局面の {0} は判定できませんでした"};
constexpr Message<3> left_open_often{undecided, "{} is undecided here and at {} more, since {} nodes were not enough",
                                     "{2}ノードでは足りず、この局面とあと{1}局面の {0} は判定できませんでした"};

}  // namespace

void report_undecided(const Rule& rule, const Replay& game, const shogi::PlayedLine& line,
                      const shogi::Inquiry& inquiry, std::uint64_t usual_nodes, Findings& findings) {
  if (inquiry.undecided.empty()) return;
  const std::uint64_t nodes = findings.search_limits().nodes.value_or(usual_nodes);
  const std::size_t more = inquiry.undecided.size() - 1;
  findings.add(at_turn(
      more == 0 ? make_finding(left_open, {}, rule.id, nodes) : make_finding(left_open_often, {}, rule.id, more, nodes),
      game, line, inquiry.undecided.front(), {}));
}

const Rule undecided{
    .id = "undecided",
    .severity = Severity::note,
    .games = Games::both,
    .summary = "A rule that searches could not decide, so it cannot say that all is well.",
    .explanation =
        "The rules for problems search 1,000,000 nodes for each problem, and missed-mate 100,000 for each turn, unless "
        "--nodes gives "
        "another bound. A problem may also be of a kind that they cannot check. This note comes with those rules, even "
        "with --only, "
        "unless it is turned off by name.",
    .example = "kifu-lint --only problem-cooked --nodes 100 book.kif",
    .advice = {"If the nodes were too few, run again with a larger --nodes. Otherwise check it by hand.",
               "ノード数が足りない場合は --nodes を大きくして実行し直し、それ以外は人の目で確認してください。"},
    .japanese = {"判定できず", "探索するルールが判定できず、問題がないとは言えません。",
                 "--nodes の指定がなければ、問題のルールは1題あたり1,000,000手、missed-mate "
                 "は1局面あたり100,000手まで探索します。検査できない種類の問題も"
                 "あります。この注記は、名前を挙げて無効にしない限り、--only を使ってもそれらのルールと一緒に出ます。"},
    .comes_with_others = true,
};

}  // namespace kifu::rules
