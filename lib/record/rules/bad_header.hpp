#pragma once

#include "record/findings.hpp"

namespace kifu::rules {

inline constexpr Rule bad_header{
    .id = "bad-header",
    .severity = Severity::warning,
    .games = Games::both,
    .summary = "A date, result, komi, rank or board size cannot be understood or cannot be true.",
    .explanation =
        "Dialects such as 1968年10月24日 or 白中盘胜 are understood and give no finding, nor does a vague "
        "date such as ca. 1670. A date after next year, an end before the start, and an SGF property with no value do. "
        "Without a board size that makes sense, the moves are not checked.",
    .example = "開始日時：2024/02/30",
    .advice = {"Correct the value, or remove it if it is not known.", "値を直すか、分からなければ削除してください。"},
    .japanese = {"ヘッダの誤り", "日付、結果、コミ、段級位、盤の大きさが読めないか、ありえない値です。",
                 "1968年10月24日や白中盘胜のような書き方は読めるので指摘せず、ca. 1670 "
                 "のようなあいまいな日付も指摘しません。再来年以降の日付、開始より前の終了、値のない SGF "
                 "のプロパティは指摘します。盤の大きさがわからないと、着手は調べません。"},
};

}  // namespace kifu::rules

namespace kifu::msg {

inline constexpr Message<1> unreadable_date{rules::bad_header, "the date '{}' cannot be understood",
                                            "日付「{}」を解釈できません"};
inline constexpr Message<1> impossible_date{rules::bad_header, "the date '{}' is not in the calendar",
                                            "日付「{}」は暦にありません"};
inline constexpr Message<1> ambiguous_date{
    rules::bad_header, "the date '{}' can be read in more than one way; write it with a four-digit year first",
    "日付「{}」は複数の読み方ができます。4桁の年を先に書いてください"};
inline constexpr Message<1> unreadable_result{rules::bad_header, "the result '{}' cannot be understood",
                                              "結果「{}」を解釈できません"};
inline constexpr Message<1> unreadable_komi{rules::bad_header, "the komi '{}' cannot be understood",
                                            "コミ「{}」を解釈できません"};
inline constexpr Message<1> impossible_komi{rules::bad_header, "the komi '{}' is more than the whole board",
                                            "コミ「{}」は盤全体より大きい値です"};
inline constexpr Message<1> unreadable_size{
    rules::bad_header, "the board size '{}' is not one from 1x1 to 52x52, so the moves are not checked",
    "盤の大きさ「{}」が1x1から52x52の範囲にないため、着手は検査しません"};

inline constexpr Message<1> future_date{rules::bad_header,
                                        "the date '{}' is in the future, but the game has been played",
                                        "対局済みですが、日付「{}」は未来です"};
inline constexpr Message<1> end_before_start{rules::bad_header, "the game ends on '{}', which is before it starts",
                                             "終了日時「{}」が開始日時より前です"};
inline constexpr Message<1> impossible_rank{rules::bad_header, "there is no rank '{}'",
                                            "「{}」という段級位はありません"};
inline constexpr Message<1> impossible_margin{rules::bad_header,
                                              "the result '{}' is more than can be won on this board",
                                              "結果「{}」はこの盤で勝てる差を超えています"};
inline constexpr Message<1> value_left_out{rules::bad_header, "the property {} has no value in [ ], and is passed over",
                                           "プロパティ{}に [ ] で囲んだ値がないため、読み飛ばします"};

}  // namespace kifu::msg
