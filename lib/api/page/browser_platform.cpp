#include <array>
#include <cerrno>
#include <clocale>
#include <cuchar>
#include <cwchar>
#include <map>
#include <unordered_map>
#include <vector>

#include "base/gzip.hpp"
#include "base/platform.hpp"
#include "base/utf8.hpp"

// browser_imports.js defines these.
extern "C" {
/// The one character that the bytes stand for; -1 for none, and -2 if the browser lacks the charset.
int browser_decode(const char* label, const char* bytes, std::size_t count);
/// Returns the length of the result.
std::size_t browser_fold(const char* text, std::size_t size, char* into, std::size_t room);
}

std::string kifu::gzipped_base64(std::string_view /*bytes*/) { return ""; }
std::string kifu::gunzipped_base64(std::string_view /*text*/, std::size_t /*most*/) { return ""; }

namespace kifu::platform {
namespace {

/// `TextDecoder` neither says where damage is nor encodes, so it is asked about one character at a time.
class Charset {
 public:
  explicit Charset(const Encoding& encoding) : label_{encoding.label()} {
    if (encoding == Encoding::cp949) label_ = "EUC-KR";
  }

  bool is_known() const { return browser_decode(label_.c_str(), "", 0) != -2; }

  /// The length of the first character; 0 if the bytes start with none.
  std::size_t read(std::string_view bytes, char32_t& code) {
    for (std::size_t length = 1; length <= std::min<std::size_t>(4, bytes.size()); ++length) {
      if (const int found = character_of(bytes.substr(0, length)); found >= 0) {
        code = static_cast<char32_t>(found);
        return length;
      }
    }
    return 0;
  }

  /// Empty if the character takes more than two bytes, or the charset lacks it.
  std::string bytes_for(char32_t code) {
    if (spellings_.empty()) list_spellings();
    const auto found = spellings_.find(code);
    return found == spellings_.end() ? "" : found->second;
  }

 private:
  static constexpr int not_asked = -3;

  int character_of(std::string_view bytes) {
    if (bytes.size() > 2) return browser_decode(label_.c_str(), bytes.data(), bytes.size());
    int& known = known_[bytes.size() == 1 ? byte_of(bytes[0]) : 256U + byte_of(bytes[0]) * 256U + byte_of(bytes[1])];
    if (known == not_asked) known = browser_decode(label_.c_str(), bytes.data(), bytes.size());
    return known;
  }

  void list_spellings() {
    for (unsigned lead = 0; lead < 256; ++lead) {
      // Shift_JIS has IBM's characters twice, and Windows writes them with the later bytes.
      if (label_ == "Shift_JIS" && (lead == 0xED || lead == 0xEE)) continue;
      std::string bytes{static_cast<char>(lead)};
      const bool is_single = add_spelling(bytes);
      for (unsigned trail = 0; trail < 256 && !is_single; ++trail) add_spelling(bytes + static_cast<char>(trail));
    }
  }

  bool add_spelling(const std::string& bytes) {
    const int code = character_of(bytes);
    if (code >= 0) spellings_.try_emplace(static_cast<char32_t>(code), bytes);
    return code >= 0;
  }

  std::string label_;
  std::vector<int> known_ = std::vector<int>(256 + 256 * 256, not_asked);
  std::unordered_map<char32_t, std::string> spellings_;
};

Charset& charset_of(const Encoding& encoding) {
  static std::map<std::string, Charset, std::less<>> charsets;
  return charsets.try_emplace(std::string{encoding.name()}, encoding).first->second;
}

// NOLINTNEXTLINE(concurrency-mt-unsafe): the page has one thread.
[[maybe_unused]] const char* const utf8_locale = std::setlocale(LC_CTYPE, "C.UTF-8");

}  // namespace

bool knows(const Encoding& encoding) { return Charset{encoding}.is_known(); }

int convert(const Encoding& encoding, Direction direction, std::string_view& in, std::string& out, std::size_t room) {
  Charset& charset = charset_of(encoding);
  const bool reads = direction == Direction::to_utf8;
  while (!in.empty()) {
    char32_t code = 0;
    const std::size_t length = reads ? charset.read(in, code) : read_character(in, code);
    // Only UTF-16 is ever decoded in parts.
    if (length == 0) return in.size() < 4 && encoding.name().starts_with("UTF-16") ? EINVAL : EILSEQ;
    const std::string written = reads ? spell_character(code) : charset.bytes_for(code);
    if (written.empty()) return EILSEQ;
    if (written.size() > room) return E2BIG;
    out += written;
    room -= written.size();
    in.remove_prefix(length);
  }
  return 0;
}

bool is_utf8(std::string_view bytes) {
  char32_t code = 0;
  for (std::size_t length = 1; !bytes.empty() && length > 0; bytes.remove_prefix(length))
    length = read_character(bytes, code);
  return bytes.empty();
}

std::size_t read_character(std::string_view text, char32_t& code) {
  std::mbstate_t state{};
  const std::size_t length = std::mbrtoc32(&code, text.data(), text.size(), &state);
  return length > 4 ? 0 : std::max<std::size_t>(length, 1);
}

std::string spell_character(char32_t code) {
  std::array<char, 16> bytes{};
  std::mbstate_t state{};
  const std::size_t length = std::c32rtomb(bytes.data(), code, &state);
  return {bytes.data(), length > 4 ? 0 : length};
}

std::size_t columns_of(char32_t code) {
  return static_cast<std::size_t>(std::max(0, wcwidth(static_cast<wchar_t>(code))));
}

std::string folded_form(std::string_view text) {
  // No character grows more than elevenfold.
  std::string folded(text.size() * 11, '\0');
  folded.resize(browser_fold(text.data(), text.size(), folded.data(), folded.size()));
  return folded;
}

}  // namespace kifu::platform
