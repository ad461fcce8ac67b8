#pragma once

#include <optional>
#include <string_view>

#include "text/charset.hpp"
#include "text/encoding.hpp"

namespace kifu {

/// What is known about a text besides its bytes.
struct EncodingHints {
  std::optional<Encoding> declared;
  /// Set for shogi, whose records are Japanese unless the bytes clearly say otherwise.
  bool japanese = false;
};

struct EncodingGuess {
  Encoding encoding = Encoding::utf8;
  /// Another encoding that gives other text and fits almost as well.
  std::optional<Encoding> rival;
  bool is_clean_utf8 = false;
};

/// Picks the encoding under which the bytes make the least surprising text. Never UTF-16, which is told by its zeros.
EncodingGuess guess_encoding(std::string_view bytes, const EncodingHints& hints, Charsets& charsets);

}  // namespace kifu
