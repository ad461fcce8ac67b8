#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/strings.hpp"

/// The lexical rules of SGF, which the cutter and the reader must agree on.
namespace kifu::sgf {

/// What may make a `\` or `]` after a character other than it seems.
struct TrailBytes {
  /// The text is raw bytes, in a charset that is not yet known.
  bool are_unknown = false;
  /// In decoded text, the characters whose second byte was `\`. A writer that escapes bytes adds another after them.
  std::string_view doubled_after;
};

struct ValueEnd {
  /// The index of the closing `]`, or npos.
  std::size_t at = npos;
  /// The escapes did not say so; what follows did.
  bool is_inferred = false;
};

/// Finds the end of the value whose text starts at `from`.
ValueEnd find_value_end(std::string_view text, std::size_t from, TrailBytes trail_bytes);

/// The `(` that opens the next game at or after `from`, past any prose; npos if there is none.
std::size_t find_game_start(std::string_view text, std::size_t from);

/// Whether `text` starts with `;B[pd]` or the like, which is most of any game.
constexpr bool starts_with_plain_move(std::string_view text) {
  return text.size() >= 6 && text[0] == ';' && (text[1] == 'B' || text[1] == 'W') && text[2] == '[' && text[5] == ']' &&
         is_letter(text[3]) && is_letter(text[4]);
}

/// The upper-case letters of a property name, which are all that count: `AddBlack` is `AB`.
std::string significant_letters(std::string_view name);

/// A name of one or two letters as a number to switch on; 0 for a longer one.
constexpr unsigned code_of(std::string_view name) {
  if (name.empty() || name.size() > 2) return 0;
  return unsigned{byte_of(name[0])} << 8U | (name.size() == 2 ? byte_of(name[1]) : 0U);
}

/// The text of a SimpleText value: no escapes, and a space for each line break.
std::string simple_text(std::string_view value);
/// Plain text as the inside of a value.
std::string escaped(std::string_view text);

}  // namespace kifu::sgf
