#include "base/encoding.hpp"

#include <algorithm>
#include <cerrno>

#include "base/platform.hpp"
#include "base/shifted_text.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

/// Records name a charset loosely, so each label is read as the widest charset that programs mean by it.
struct Family {
  Encoding encoding;
  std::string_view labels;
};

constexpr std::array<Family, 8> families{{
    {Encoding::utf8, " utf8 utf8bom utf8sig ascii usascii "},
    {Encoding::utf16, " utf16 utf16le utf16be ucs2 unicode "},
    {Encoding::cp932, " cp932 shiftjis sjis xsjis mskanji ms932 windows31j windows932 "},
    {Encoding::euc_jp, " eucjp xeucjp eucjpms ujis "},
    {Encoding::gb18030, " gb18030 gbk gb2312 gb231280 gb cp936 ms936 windows936 euccn "},
    {Encoding::big5, " big5 cp950 ms950 windows950 "},
    {Encoding::cp949, " cp949 euckr uhc ksc5601 ksc56011987 ms949 windows949 "},
    {Encoding::latin1, " iso88591 88591 latin1 windows1252 cp1252 "},
}};

using platform::convert;
using platform::Direction;

/// As `convert`, for UTF-8 itself, where iconv would let numbers past the end of Unicode through.
int copy_valid_utf8(std::string_view& in, std::string& out, std::size_t room) {
  std::size_t length = 0;
  int error = 0;
  while (length < in.size() && error == 0) {
    length += ascii_prefix(in.substr(length, room - length));
    if (length == in.size()) break;
    const Character character = first_utf8(in.substr(length));
    if (!character.valid) error = length + character.length == in.size() ? EINVAL : EILSEQ;
    if (character.valid && length + character.length > room) error = E2BIG;
    if (error == 0) length += character.length;
  }
  out += in.substr(0, length);
  in.remove_prefix(length);
  return error;
}

/// How many bytes to give up at a place where iconv finds no character, so that the next ones stay in step.
std::size_t length_of_damage(const Encoding& encoding, std::string_view bytes) {
  if (encoding == Encoding::utf8) return first_utf8(bytes).length;
  if (encoding.name().starts_with("UTF-16")) return std::min<std::size_t>(2, bytes.size());
  const bool has_pairs = encoding != Encoding::latin1 && std::ranges::count(families, encoding, &Family::encoding) > 0;
  const bool starts_pair = has_pairs && bytes[0] != '\x80' && bytes[0] != '\xFF';
  return starts_pair && bytes.size() > 1 && !is_ascii(bytes[1]) ? 2 : 1;
}

/// `cp1251` is `windows-1251`, and `iso8859_2` is `ISO-8859-2`. `key` is the label's letters and digits.
std::string iana_name(std::string_view label, std::string_view key) {
  if (key.starts_with("cp125") || key.starts_with("windows125"))
    return "windows-" + std::string{key.substr(key.find('1'))};
  if (key.starts_with("iso8859")) return "ISO-8859-" + std::string{key.substr(7)};
  if (key == "big5hkscs") return "Big5-HKSCS";
  std::string name{label};
  std::ranges::transform(name, name.begin(), to_upper);
  return name;
}

Decoded append_decoded(const Encoding& encoding, std::string_view bytes, std::string& text,
                       const DecodeOptions& options) {
  Decoded result;
  std::string_view rest = bytes;
  // Each step makes room anew, so text that is mostly damage must take small steps.
  std::size_t step = rest.size() * 3 / 2 + 8;
  while (!rest.empty()) {
    const std::size_t room = options.longest_text - std::min(options.longest_text, text.size());
    const std::size_t most = std::min(room, step);
    const int error = encoding == Encoding::utf8 ? copy_valid_utf8(rest, text, most)
                                                 : convert(encoding, Direction::to_utf8, rest, text, most);
    if (error == E2BIG && room > step) continue;
    if (error == 0 || error == E2BIG || (error == EINVAL && options.is_partial)) break;
    if (text.size() + options.replacement.size() > options.longest_text) break;
    result.first_damage = std::min(result.first_damage, text.size());
    text += options.replacement;
    rest.remove_prefix(length_of_damage(encoding, rest));
    step = 512;
  }
  result.bytes_taken = bytes.size() - rest.size();
  return result;
}

/// The bytes of ISO-2022-JP after one escape sequence, in EUC-JP, which has the same characters.
std::string as_euc_jp(std::string_view shift, std::string_view run) {
  const bool is_kana = shift == "\x1B(I";
  bool is_shifted = is_kana || shift.starts_with(shift_to_pairs);
  std::string bytes;
  for (const char c : run) {
    is_shifted = is_shifted && !is_line_end(c);
    const bool is_moved = is_shifted && c > ' ';
    if (is_moved && is_kana) bytes += '\x8E';
    bytes += is_moved ? static_cast<char>(byte_of(c) | 0x80U) : c;
  }
  return bytes;
}

/// A converter forgets the shift when it stops at damage, and the browser's is asked for one character at a time. So
/// each run between two escape sequences is decoded alone.
Decoded append_shifted(std::string_view bytes, std::string& text, const DecodeOptions& options) {
  Decoded result;
  while (result.bytes_taken < bytes.size()) {
    const std::string_view rest = bytes.substr(result.bytes_taken);
    const bool is_shift = is_one_of(rest.substr(0, 3), {"\x1B$B", "\x1B$@", "\x1B(B", "\x1B(J", "\x1B(I"});
    const std::string_view shift = rest.substr(0, is_shift ? 3 : 0);
    const std::string_view run = rest.substr(0, rest.find('\x1B', 1)).substr(shift.size());
    const std::string euc = as_euc_jp(shift, run);
    const Decoded part = append_decoded(Encoding::euc_jp, euc, text, options);
    result.first_damage = std::min(result.first_damage, part.first_damage);
    if (part.bytes_taken < euc.size()) {
      // A shift belongs with the characters that need it.
      if (part.bytes_taken > 0 || euc == run)
        result.bytes_taken += shift.size() + std::min(part.bytes_taken, run.size());
      break;
    }
    result.bytes_taken += shift.size() + run.size();
  }
  return result;
}

}  // namespace

std::optional<Encoding> Encoding::labelled(std::string_view label) {
  if (label == "UTF-8") return utf8;
  std::string key;
  for (const char c : label) {
    if (is_letter(c) || is_digit(c)) key += to_lower(c);
  }
  if (key.empty()) return std::nullopt;
  for (const Family& family : families) {
    if (contains(family.labels, ' ' + key + ' ')) return family.encoding;
  }
  if (is_one_of(key, {"iso2022jp", "csiso2022jp", "jis", "cp50220", "cp50221"})) return Encoding{iso_2022_jp};
  // iconv would take what follows a slash for instructions.
  const Encoding other{iana_name(label, key)};
  if (contains(label, "/") || !platform::knows(other)) return std::nullopt;
  constexpr std::string_view syntax = "(;B[aa]+-)\n";
  return decoded(other, syntax) == syntax ? std::optional{other} : std::nullopt;
}

Decoded decode(const Encoding& encoding, std::string_view bytes, std::string& text, const DecodeOptions& options) {
  text.clear();
  return encoding.name() == iso_2022_jp ? append_shifted(bytes, text, options)
                                        : append_decoded(encoding, bytes, text, options);
}

std::string decoded(const Encoding& encoding, std::string_view bytes) {
  std::string text;
  decode(encoding, bytes, text);
  return text;
}

std::string bytes_of(const Encoding& encoding, std::string_view character) {
  std::string bytes;
  return convert(encoding, Direction::from_utf8, character, bytes, 16) == 0 ? bytes : "";
}

std::size_t encode(const Encoding& encoding, std::string_view text, std::string& bytes) {
  bytes.clear();
  std::string_view rest = text;
  convert(encoding, Direction::from_utf8, rest, bytes, text.size() * 3 + 8);
  if (decoded(encoding, bytes) == text) return 0;
  // iconv also writes look-alikes in silence, such as a backslash for ¥. Only decoding again shows which.
  std::size_t missing = 0;
  bytes.clear();
  for_each_character(text, [&](char32_t code, std::string_view character) {
    std::string written = code < 0x80 ? std::string{character} : bytes_of(encoding, character);
    // Not every iconv knows this look-alike.
    if (written.empty() && character == "\u2014") written = bytes_of(encoding, "\u2015");
    const bool is_exact = code < 0x80 || decoded(encoding, written) == character;
    missing += is_exact ? 0 : 1;
    bytes += is_exact || (!written.empty() && !is_ascii(written[0])) ? written : "?";
  });
  return missing;
}

}  // namespace kifu
