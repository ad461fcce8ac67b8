#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/byte_pattern.hpp"
#include "base/encoding.hpp"
#include "base/scanner.hpp"
#include "base/strings.hpp"

/// The lexical rules of SGF, which the cutter and the reader must agree on.
namespace kifu::sgf {

/// What may make a `\` or `]` after a character other than it seems.
struct TrailBytes {
  /// The text is raw bytes, in a charset that is not yet known.
  bool are_unknown = false;
  /// What the text was decoded from. A writer that escapes bytes adds a `\` after a character whose second byte is one.
  const Encoding* decoded_from = nullptr;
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

/// The same from the start of a file, where a game that has lost its `(` starts at its `;`.
std::size_t find_first_game(std::string_view text);

/// Skips blanks, and the `\n` that text copied out of JSON has for them. True if there was one of those.
bool skip_gaps(Scanner& scanner);

/// Whether a property belongs only in the first node of a game.
bool opens_a_game(std::string_view name);

/// A game that breaks off inside a value swallows the start of the next: `C[a good mo(;GM[1]`.
struct SwallowedStart {
  std::size_t at = npos;
  std::string_view name;
};
SwallowedStart swallowed_start(std::string_view value);

/// How many bytes `after_plain_move` may look at.
inline constexpr std::ptrdiff_t plain_reach = 8;

/// What follows `;B[pd]` or the like, which is most of any game, and a line end after it; null if none is at `at`.
inline const char* after_plain_move(const char* at) {
  const bool is_move = BytePattern{";B[aa]"}.matches(at) || BytePattern{";W[aa]"}.matches(at);
  if (!is_move || static_cast<unsigned>(at[3] - 'a') >= 26 || static_cast<unsigned>(at[4] - 'a') >= 26) return nullptr;
  if (at[6] == ';') return at + 6;
  const char* next_line = after_line_end(at + 6);
  return next_line != nullptr ? next_line : at + 6;
}

/// The upper-case letters of a property name, which are all that count: `AddBlack` is `AB`.
std::string significant_letters(std::string_view name);

/// A name of one or two letters as a number to switch on; 0 for a longer one.
constexpr unsigned code_of(std::string_view name) {
  if (name.empty() || name.size() > 2) return 0;
  return unsigned{byte_of(name[0])} << 8U | (name.size() == 2 ? byte_of(name[1]) : 0U);
}

/// The text of a Text value: no escapes, and no soft line breaks.
std::string plain_text(std::string_view value);
/// The text of a SimpleText value: no escapes, and a space for each line break.
std::string simple_text(std::string_view value);

}  // namespace kifu::sgf
