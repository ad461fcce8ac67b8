#include "analysis/rules/rules.hpp"
#include "base/nearest.hpp"
#include "base/utf8.hpp"
#include "record/allowances.hpp"

namespace kifu::rules {
namespace {

constexpr Message<2> no_such_rule{unknown_allow,
                                  "the comment allows '{}', but there is no such rule; did you mean '{}'?",
                                  "コメントで許可している「{}」というルールはありません。「{}」の誤りではありませんか"};

void check_unknown_allow(const Replay& game, Findings& findings) {
  const Allowances allowances{game.record()};
  for (const auto& [node, id, comment] : allowances.entries()) {
    if (rule_named(id) == nullptr && findings.wants(&unknown_allow))
      findings.add(no_such_rule, comment, excerpt(id), nearest_name(excerpt(id), rule_ids()));
  }
}

}  // namespace

const Rule unknown_allow{
    .id = "unknown-allow",
    .severity = Severity::note,
    .games = Games::both,
    .summary = "A kifu-lint: allow comment names a rule that does not exist.",
    .explanation = "Such a comment allows nothing. The id is usually mistyped.",
    .example = "C[kifu-lint: allow kou]",
    .advice = {"Correct the id. kifu-lint --list-rules shows them all.",
               "ルール名を直してください。kifu-lint --list-rules で一覧を見られます。"},
    .japanese = {"不明なルール名", "kifu-lint: allow のコメントに、存在しないルールが書かれています。",
                 "このコメントは何も許可しません。多くは ID の書き間違いです。"},
    .check = check_unknown_allow,
};

}  // namespace kifu::rules
