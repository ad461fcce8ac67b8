#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "record/result.hpp"

/// Results, komi, handicaps and time limits as Go records spell them: in SGF's own form, or in English, Chinese,
/// Japanese or Korean.
namespace kifu::go {

/// Nothing if the text cannot be understood. One that states no result, such as `?` or a problem's goal, gives an empty
/// one.
std::optional<Result> parse_result(std::string_view text);
bool is_standard_result(std::string_view text);
/// The result as `RE` defines it; empty for none.
std::string standard_result(const Result& result);

/// The number of stones in `3`, `3 Stones` or `让三子`; 0 if it gives none.
int parse_handicap(std::string_view text);

/// `6,5`, `黒6目半`, `黑贴3又3/4子`, in points.
std::optional<double> parse_komi_words(std::string_view text);

/// `3h`, `2h30m`, `1時間`; nothing for a text that says more.
std::optional<double> seconds_in(std::string_view value);
/// A number as SGF writes it.
std::string as_real(double number);

}  // namespace kifu::go
