#pragma once

#include <array>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

/// Turning bytes into text and back. iconv does all of it, or in the page the browser.
namespace kifu {

/// A charset that iconv knows.
class Encoding {
 public:
  static const Encoding utf8, cp932, euc_jp, gb18030, big5, cp949, latin1;
  /// What a record is said to be in. To decode it takes one of the two byte orders.
  static const Encoding utf16, utf16_little_endian, utf16_big_endian;

  /// The charset that a label such as `Shift_JIS` or `cp1251` stands for in practice. Nothing if iconv does not know
  /// it, or if it is neither UTF-16 nor an extension of ASCII.
  static std::optional<Encoding> labelled(std::string_view label);

  constexpr std::string_view name() const { return name_.data(); }
  /// What a record should declare, so that other programs understand it.
  constexpr std::string_view label() const { return name() == "CP932" ? "Shift_JIS" : name(); }
  bool operator==(const Encoding& other) const { return std::memcmp(&name_, &other.name_, sizeof name_) == 0; }

 private:
  constexpr explicit Encoding(std::string_view name) { name.copy(name_.data(), name_.size() - 1); }

  std::array<char, 24> name_{};
};

inline constexpr Encoding Encoding::utf8{"UTF-8"};
inline constexpr Encoding Encoding::cp932{"CP932"};
inline constexpr Encoding Encoding::euc_jp{"EUC-JP"};
inline constexpr Encoding Encoding::gb18030{"GB18030"};
inline constexpr Encoding Encoding::big5{"Big5"};
inline constexpr Encoding Encoding::cp949{"CP949"};
inline constexpr Encoding Encoding::latin1{"ISO-8859-1"};
inline constexpr Encoding Encoding::utf16{"UTF-16"};
inline constexpr Encoding Encoding::utf16_little_endian{"UTF-16LE"};
inline constexpr Encoding Encoding::utf16_big_endian{"UTF-16BE"};

struct Decoded {
  std::size_t bytes_taken = 0;
  /// Where in the text the first bytes were that form no character, or npos.
  std::size_t first_damage = std::string_view::npos;
};

struct DecodeOptions {
  /// Decoding stops before the character that would make the text longer.
  std::size_t longest_text = std::string_view::npos;
  /// More bytes will come, so half a character at the end is left for the next call.
  bool is_partial = false;
  /// What stands for bytes that form no character.
  std::string_view replacement = "\uFFFD";
};

/// Replaces `text` with the bytes as UTF-8.
Decoded decode(const Encoding& encoding, std::string_view bytes, std::string& text, const DecodeOptions& options = {});
std::string decoded(const Encoding& encoding, std::string_view bytes);

/// Replaces `bytes` with the UTF-8 text in that encoding. Each character that it lacks becomes `?`, and is counted.
std::size_t encode(const Encoding& encoding, std::string_view text, std::string& bytes);
/// The bytes of one character; empty if the encoding lacks it.
std::string bytes_of(const Encoding& encoding, std::string_view character);

}  // namespace kifu
