#pragma once

#include "record/findings.hpp"

namespace kifu::rules {

inline constexpr Rule damaged_text{
    .id = "damaged-text",
    .severity = Severity::note,
    .games = Games::both,
    .summary = "A name or comment holds bytes that cannot be decoded.",
    .explanation =
        "Some servers cut names in the middle of a character. The bytes are shown as U+FFFD, and the moves "
        "are not affected. A game gets this note once.",
    .example = "PW[绝�?指导]",
    .advice = {"Restore the text from another source if it matters.", "必要なら、別の資料から文字を補ってください。"},
};

}  // namespace kifu::rules

namespace kifu::msg {

inline constexpr Message<1> undecodable_bytes{rules::damaged_text,
                                              "some bytes are not valid {} and are shown as U+FFFD",
                                              "{}として正しくないバイトがあり、U+FFFDで表示します"};

}  // namespace kifu::msg
