#include "analysis/rules/duplicate_game.hpp"

#include <fmt/format.h>

#include "analysis/identity/game_hash.hpp"
#include "analysis/identity/same_game.hpp"
#include "analysis/rules/rules.hpp"

namespace kifu::rules {
namespace {

constexpr Message<1> same_game{duplicate_game, "this is the same game as {}", "{} と同じ対局です"};

}  // namespace

const Rule duplicate_game{
    .id = "duplicate-game",
    .severity = Severity::warning,
    .games = Games::both,
    .summary = "The game came earlier in this run.",
    .explanation =
        "A duplicate is a copy, as kifu-diff --copies finds them, with the same start position, main line, komi and "
        "winner. It may be in any format and, in Go, any rotation. A record with neither moves nor setup is never a "
        "duplicate. With --shard, only the games of one shard are compared.",
    .example = "(;B[pd];W[dp])\n(;B[dd];W[pp])",
    .advice = {"Keep the better copy. kifu-convert --unique leaves out later ones that hold nothing more.",
               "内容のよいほうを残してください。kifu-convert --unique は、内容の増えない後の重複を除きます。"},
    .japanese = {"重複した対局", "この実行で、同じ対局がすでに現れています。",
                 "重複とは、kifu-diff --copies が見つける写しのうち、開始局面、本譜、コミ、勝者が同じものです。"
                 "形式や囲碁の盤の向きは問いません。指し手も配置もない棋譜は重複としません。--shard "
                 "を使うと、同じ組の対局だけを比べます。"},
    .on_by_default = false,
};

}  // namespace kifu::rules

namespace kifu {

GameIdentity identity_of(const Replay& game, const GameTrace& trace) {
  if (trace.is_blank()) return {};
  const GameInfo& info = game.record().info;
  return {fmt::format("{}{}{}", game_hash(game), info.komi ? fmt::format("{}", *info.komi) : "",
                      name_of(info.result.winner)),
          trace.particulars, may_be_opening(trace)};
}

Sentence same_game_message(const std::string& first_copy) { return {rules::same_game.text, first_copy}; }

}  // namespace kifu
