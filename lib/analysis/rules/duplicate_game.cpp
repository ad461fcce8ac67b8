#include "analysis/rules/duplicate_game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/filters/folded_name.hpp"
#include "analysis/identity/game_hash.hpp"
#include "analysis/rules/rules.hpp"
#include "record/nodes.hpp"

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
        "Two records are one game if they have the same start position, main line, komi and winner, in any "
        "format and, in Go, any rotation. A record without moves is never a duplicate, nor is a short game "
        "(under 30 moves in Go, 50 in shogi) with other players or another date. With --shard, only "
        "the games of one shard are compared.",
    .example = "(;B[pd];W[dp])\n(;B[dd];W[pp])",
    .advice = {"Keep the better copy. kifu-convert --unique leaves out later ones that hold nothing more.",
               "内容のよいほうを残してください。kifu-convert --unique は、内容の増えない後の重複を除きます。"},
    .japanese = {"重複した対局", "この実行で、同じ対局がすでに現れています。",
                 "開始局面、本譜、コミ、勝者が同じなら、形式や囲碁の盤の向きが違っても同じ対局です。指し手のない棋譜と"
                 "、対局者か日付が違う短い対局（囲碁は30手、将棋は50手未満）は重複としません。--shard "
                 "を使うと、同じ組の対局だけを比べます。"},
    .on_by_default = false,
};

}  // namespace kifu::rules

namespace kifu {

bool GameIdentity::may_be(const GameIdentity& other) const {
  return std::ranges::equal(particulars, other.particulars, [](const std::string& one, const std::string& another) {
    return contains(one, another) || contains(another, one);
  });
}

GameIdentity identity_of(const Replay& game) {
  const Record& record = game.record();
  const int moves = count_main_line_moves(record);
  if (moves == 0) return {};
  const GameInfo& info = record.info;
  const bool is_go = record.game == GameKind::go;
  GameIdentity identity{game_hash(game)};
  identity.key += (info.komi ? fmt::format("{}", *info.komi) : "") + std::string{name_of(info.result.winner)};
  // Openings are followed for longer in shogi.
  if (moves < (is_go ? 30 : 50))
    identity.particulars = {folded_name(info.black.text), folded_name(info.white.text),
                            info.date ? to_string(*info.date) : ""};
  return identity;
}

Sentence same_game_message(const std::string& first_copy) { return {rules::same_game.text, first_copy}; }

}  // namespace kifu
