#pragma once

#include "record/findings.hpp"

namespace kifu::rules {

inline constexpr Rule limit{
    .id = "limit",
    .severity = Severity::error,
    .games = Games::both,
    .summary = "The input is past a stated limit.",
    .explanation =
        "The limits on the size and nesting of one game lie far above real use. They keep a damaged or "
        "hostile file from taking all the memory or time of a run.",
    .example = "(;(;(;(; … half a million levels deep",
    .advice = {"See what the file really holds. Split a true tree of this size into several games.",
               "ファイルの中身を確認してください。本当にこの大きさの棋譜なら、複数の対局に分けてください。"},
    .japanese = {"上限の超過", "入力が、決められた上限を超えています。",
                 "1局の大きさと入れ子の上限は、実際の用途よりはるかに大きくしてあります。壊れたファイルや悪意のあるファ"
                 "イルが、メモリや時間を使い切るのを防ぎます。"},
};

}  // namespace kifu::rules

namespace kifu::msg {

inline constexpr Message<1> game_too_large{
    rules::limit, "no game ends within {} MiB, the limit for one game; the rest of this file is not read",
    "1局の上限である{} MiB以内に対局が終わりません。このファイルの残りは読みません"};
inline constexpr Message<2> too_many{rules::limit, "the game has more than {} {}, which is the limit",
                                     "1局の{1}が上限の{0}個を超えています"};
inline constexpr Message<1> nested_too_deeply{rules::limit, "the nesting is deeper than {} levels, which is the limit",
                                              "入れ子が上限の{}段を超えています"};
inline constexpr Message<1> containers_too_deep{
    rules::limit, "archives and compression are nested more than {} deep, which is the limit",
    "書庫と圧縮の入れ子が上限の{}段を超えています"};
inline constexpr Message<1> too_many_findings{rules::limit,
                                              "one rule has more than {} findings in this game; the rest are not shown",
                                              "1局で同じルールの指摘が{}件を超えたため、残りは表示しません"};
inline constexpr Message<0> out_of_memory{rules::limit, "there is not enough memory for this game",
                                          "この対局を読むにはメモリが足りません"};

}  // namespace kifu::msg
