#pragma once

#include <optional>
#include <string_view>

#include "base/encoding.hpp"

namespace kifu {

/// What is known about a text besides its bytes.
struct EncodingHints {
  /// What the record itself states.
  std::optional<Encoding> declared;
  /// What its format or its server makes likely.
  std::optional<Encoding> expected;
  /// Set for shogi, whose records are Japanese unless the bytes clearly say otherwise.
  bool japanese = false;
};

struct EncodingGuess {
  Encoding encoding = Encoding::utf8;
  /// Sure enough to write the text down in another encoding, or to correct a declaration.
  bool is_certain = true;
  /// Another encoding that gives other text and fits almost as well.
  std::optional<Encoding> rival;
  /// Even the best reading is unlike the words of game records.
  bool reads_badly = false;
  /// The bytes need no decoding.
  bool is_clean_utf8 = false;
};

/// Never UTF-16, which is told by its zeros.
EncodingGuess guess_encoding(std::string_view bytes, const EncodingHints& hints);

}  // namespace kifu
