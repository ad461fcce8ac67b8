#pragma once

#include "record/findings.hpp"

namespace kifu::rules {

inline constexpr Rule unsupported_game{
    .id = "unsupported-game",
    .severity = Severity::warning,
    .games = Games::both,
    .summary = "The record is of another game or variant, and is skipped.",
    .explanation =
        "SGF also holds Hex, backgammon and other games, and the shogi formats hold minishogi and its kin. "
        "Judging those by our rules would give false errors.",
    .example = "(;GM[11]SZ[11];B[a1])",
    .advice = {"Leave such files out with --exclude, or turn this rule off.",
               "そのようなファイルは --exclude で除くか、このルールを無効にしてください。"},
    .japanese = {"対象外のゲーム", "別のゲームか変則ルールの棋譜なので、調べません。",
                 "SGF "
                 "はヘックスやバックギャモンなどにも、将棋の形式は5五将棋などにも使われます。それらを囲碁・将棋のルール"
                 "で調べると、誤ったエラーになります。"},
};

}  // namespace kifu::rules

namespace kifu::msg {

inline constexpr Message<1> other_sgf_game{rules::unsupported_game, "GM[{}] is a game other than Go, so it is skipped",
                                           "GM[{}]は囲碁ではないため読み飛ばします"};
inline constexpr Message<1> shogi_variant{rules::unsupported_game, "{} is a variant of shogi, so the game is skipped",
                                          "{}は変則将棋のため読み飛ばします"};
inline constexpr Message<0> other_shogi_board{rules::unsupported_game,
                                              "the board is not 9x9, so the game is skipped as a variant of shogi",
                                              "盤が9x9ではないため、変則将棋として読み飛ばします"};

}  // namespace kifu::msg
