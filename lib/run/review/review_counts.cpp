#include "run/review/review_counts.hpp"

#include "record/rules/words.hpp"
#include "render/labels.hpp"

namespace kifu {

Phrase ReviewCounts::summary(std::uint64_t files) const {
  Phrase text = say({"Reviewed {} in {}: {} to look at", "{1}の{0}を調べました: 見直す手は{2}"}, label::games(reviewed),
                    label::files(files), count_of(listed_moves, {"move", "手"}));
  const auto add = [&text](std::uint64_t games, const Wording<1>& wording) {
    if (games > 0) text.append(msg::next_clause, say(wording, label::games(games)));
  };
  if (problems)
    text.append(msg::next_clause, say({"wrote {}", "問題を{}書き出しました"}, count_of(*problems, {"problem", "問"})));
  if (problems && !has_engine && listed_moves > problems)
    text.append(msg::next_clause, {"most mistakes need --engine to tell whether they have one clear answer",
                                   "正解が1つに決まるかを調べるには、たいてい --engine が必要です"});
  if (undecided_turns > 0)
    text.append(msg::next_clause,
                say({"the search for a mate was left undecided at {}", "{}で詰みの有無を読み切れませんでした"},
                    count_of(undecided_turns, {"turn", "局面"})));
  add(resumed, {"{} had been analysed before", "{}は解析済みでした"});
  add(unevaluated, {"{} had no evaluations", "{}には評価値がありません"});
  add(partly_evaluated, {"{} had evaluations for only some moves", "{}は一部の手にしか評価値がありません"});
  add(of_other_kind, {"the engine plays the other game, and did not see {}", "{}はエンジンの対象外の競技です"});
  add(given_up, {"the engine gave up on {}", "エンジンは{}を解析できませんでした"});
  add(unread, {"{} could not be read or played", "{}は読めないか、再生できませんでした"});
  add(unwritten, {"{} could not be written", "{}を書き出せませんでした"});
  return text;
}

}  // namespace kifu
