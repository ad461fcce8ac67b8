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
    .japanese = {"文字化け", "名前かコメントに、復号できないバイトがあります。",
                 "名前を文字の途中で切るサーバーがあります。そのバイトは U+FFFD "
                 "で示し、指し手には影響しません。この注記は1局につき1回です。"},
};

}  // namespace kifu::rules

namespace kifu::msg {

inline constexpr Message<1> undecodable_bytes{rules::damaged_text,
                                              "some bytes are not valid {} and are shown as U+FFFD",
                                              "{}として正しくないバイトがあり、U+FFFDで表示します"};

}  // namespace kifu::msg
