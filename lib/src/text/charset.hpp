#pragma once

#include <iconv.h>

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "text/encoding.hpp"
#include "text/utf8.hpp"

namespace kifu {

struct CloseConverter {
  void operator()(iconv_t converter) const { iconv_close(converter); }
};
using Converter = std::unique_ptr<void, CloseConverter>;

/// The iconv names to try for a character, in order. The later ones add vendors' extensions.
std::vector<const char*> iconv_names(Encoding encoding);
/// Null if the system lacks it.
Converter open_converter(const char* to, const char* from);
/// Empty unless the bytes are one character that both sides have.
std::string convert_character(const Converter& converter, std::string_view bytes);
/// Windows and Unix map a few Japanese characters to different code points, which stand for the same thing.
char32_t windows_twin(char32_t code);

/// Decodes one ASCII-compatible encoding, a character at a time. iconv supplies the mapping and a table remembers its
/// answers, since iconv costs as much as reading and checking a game. Not for sharing between threads.
class Charset {
 public:
  explicit Charset(Encoding encoding);

  Encoding encoding() const { return encoding_; }

  /// The first character of `bytes`, which start with a byte that is not ASCII.
  Character first(std::string_view bytes) {
    if (encoding_ == Encoding::utf8) return first_utf8(bytes);
    const std::vector<Character>& row = known_[byte_of(bytes[0]) & 0x7FU];
    if (bytes.size() >= 2 && !row.empty() && row[byte_of(bytes[1])].valid) return row[byte_of(bytes[1])];
    return look_up(bytes);
  }

  /// Replaces `out` with the text as UTF-8. Returns where in it the first undecodable bytes were, or npos.
  std::size_t decode(std::string_view bytes, std::string& out);

 private:
  /// The UTF-8 for what two bytes start with, and how many of them that takes.
  struct Step {
    std::array<char, 4> utf8;
    std::uint16_t written;
    std::uint16_t taken;
  };

  Step step_for(std::string_view bytes, bool& is_valid);
  Character look_up(std::string_view bytes);
  std::size_t length_of_first(std::string_view bytes) const;

  Encoding encoding_;
  std::vector<Converter> converters_;
  /// By the next two bytes. It pays only once much has been decoded.
  std::vector<Step> steps_;
  std::size_t decoded_ = 0;
  std::array<std::vector<Character>, 128> known_;  // by first byte, then second
};

/// The characters, as UTF-8, whose second byte in that encoding is `\`.
std::string_view characters_ending_in_backslash(Encoding encoding);

/// One thread's charsets, each opened on first use.
class Charsets {
 public:
  Charset& operator[](Encoding encoding);

 private:
  std::array<std::unique_ptr<Charset>, encoding_count> charsets_;
};

}  // namespace kifu
