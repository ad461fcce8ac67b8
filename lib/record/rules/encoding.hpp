#pragma once

#include "record/findings.hpp"

namespace kifu::rules {

inline constexpr Rule encoding{
    .id = "encoding",
    .severity = Severity::warning,
    .games = Games::both,
    .summary = "The declared charset is wrong, or the guess at one is too close to call.",
    .explanation =
        "The bytes decide, not the label, but other programs will trust the label and garble the names. A "
        "few bytes with no label can fit two encodings equally well. UTF-8 in a .kif file is only nonstandard.",
    .example = "CA[gb2312]    (in a file saved as UTF-8)",
    .advice =
        {"Correct or add the declaration; --fix corrects a wrong one. To settle a guess for one run, give --encoding.",
         "文字コードの宣言を直すか加えてください。誤った宣言は --fix で直せます。一度だけなら --encoding "
         "で指定できます。"},
    .japanese =
        {"文字コード", "宣言された文字コードが誤っているか、推定に確信が持てません。",
         "このツールは宣言ではなく中身で判断しますが、ほかのプログラムは宣言を信じて文字化けします。宣言のない短い文字"
         "列は、2つの文字コードに同じくらい当てはまることがあります。.kif の UTF-8 は nonstandard にとどめます。"},
};

}  // namespace kifu::rules

namespace kifu::msg {

inline constexpr Message<2> wrong_charset{rules::encoding, "the record declares {}, but its text is {}",
                                          "{}と宣言されていますが、実際の文字コードは{}です"};
inline constexpr Message<2> unknown_charset{rules::encoding,
                                            "the record declares {}, which cannot be decoded; its text was read as {}",
                                            "宣言された{}には対応していないため、{}として読みました"};
inline constexpr Message<2> close_guess{rules::encoding,
                                        "the text was read as {}, but {} fits almost as well; --encoding settles it",
                                        "{}として読みましたが、{}の可能性もあります。--encoding で指定できます"};
inline constexpr Message<1> reads_badly{
    rules::encoding, "the text was read as {}, but it looks garbled; give its true charset with --encoding",
    "{}として読みましたが、文字化けしているようです。--encoding で文字コードを指定してください"};

}  // namespace kifu::msg
