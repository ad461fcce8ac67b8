#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/scanner.hpp"

/// Points and stones as Go records spell them: in digits, or in Chinese, Japanese or Korean.
namespace kifu::go {

/// Digits with a decimal point or comma, or Chinese numerals below a thousand.
std::optional<double> take_number(Scanner& scanner);

/// The first amount in the text, in points: `6目半`, `半目`, `1又3/4子`, `3.5집`, `1 5/6`. A stone (子) is two points.
std::optional<double> first_amount(std::string_view text);

/// The number of stones in `3`, `3 Stones` or `让三子`; 0 if it gives none.
int parse_handicap(std::string_view text);

/// `6,5`, `黒6目半`, `黑贴3又3/4子`, in points.
std::optional<double> parse_komi_words(std::string_view text);

/// A number as SGF writes it.
std::string as_real(double number);

}  // namespace kifu::go
