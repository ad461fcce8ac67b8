#include "text/character_cost.hpp"

#include "text/common_characters.hpp"

namespace kifu {
namespace {

constexpr int undecodable = 30;
constexpr int exotic = 24;

constexpr bool within(char32_t code, char32_t first, char32_t last) { return code >= first && code <= last; }

/// Each national standard puts the characters of daily use in a first level, and extensions outside both levels.
int cost_by_level(Encoding encoding, std::string_view bytes) {
  constexpr int first_level = 14;
  constexpr int second_level = 18;
  const auto code = static_cast<char32_t>(byte_of(bytes[0]) << 8 | byte_of(bytes[1]));
  const bool in_euc_range = byte_of(bytes[0]) >= 0xA1 && byte_of(bytes[1]) >= 0xA1;
  switch (encoding) {
    case Encoding::cp932: return code <= 0x9872 ? first_level : second_level + 1;
    case Encoding::big5:
      if (within(code, 0xA440, 0xC67E)) return first_level + 1;
      return within(code, 0xC940, 0xF9DC) ? second_level + 1 : exotic;
    case Encoding::euc_jp:
      if (!in_euc_range) return exotic;
      return code <= 0xCFD3 ? first_level : second_level;
    case Encoding::gb18030:
      if (!in_euc_range) return second_level + 3;
      return code <= 0xD7F9 ? first_level : second_level;
    case Encoding::cp949:
      if (!in_euc_range) return exotic;
      return code <= 0xC8FE ? first_level + 2 : second_level + 1;
    default: return first_level + 1;
  }
}

int word_cost(Encoding encoding, char32_t code, std::string_view bytes) {
  const bool is_han = code < U'가' || code > U'힣';
  // Korean records seldom use Han characters, and simplified Chinese ones seldom the traditional forms of GBK.
  int foreign = 0;
  if (encoding == Encoding::cp949 && is_han) foreign = 5;
  if (encoding == Encoding::gb18030 && (byte_of(bytes[0]) < 0xA1 || byte_of(bytes[1]) < 0xA1)) foreign = 4;
  switch (familiarity_of(code)) {
    case Familiarity::game_word: return (is_han ? 8 : 7) + foreign;
    case Familiarity::everyday: return (is_han ? 11 : 9) + foreign;
    default: return cost_by_level(encoding, bytes);
  }
}

bool is_letter_at(std::string_view bytes, std::size_t at) { return at < bytes.size() && is_letter(bytes[at]); }

/// Accented letters stand inside words of ASCII letters; a run of them is CJK text read wrongly.
int western_cost(Character character, std::string_view bytes, std::size_t at) {
  const char32_t code = character.code;
  int ascii_neighbours = (is_letter_at(bytes, at - 1) ? 1 : 0) + (is_letter_at(bytes, at + character.length) ? 1 : 0);
  if (is_letter_at(bytes, at - 2) && !is_ascii(bytes[at - 1])) ascii_neighbours = 1;  // the second é of créé
  if (std::u32string_view{U"áàâãäåçéèêëíîïñóôõöøúùüßÁÄÅÉÖØÜšžŠ"}.find(code) != npos) return 13 - 4 * ascii_neighbours;
  if (within(code, U'À', U'ɏ')) return 16 - 3 * ascii_neighbours;
  const bool stands_alone = (at == 0 || is_ascii(bytes[at - 1])) &&
                            (at + character.length == bytes.size() || is_ascii(bytes[at + character.length]));
  if (std::u32string_view{U"\u00A0°½©´«»¿¡£§·‘’“”–—…€"}.find(code) != npos) return stands_alone ? 9 : 15;
  return within(code, 0x80, 0x9F) ? undecodable : 18;
}

/// Kana, punctuation, symbols and other alphabets.
int sign_cost(Encoding encoding, Character character) {
  const char32_t code = character.code;
  const bool is_utf8 = encoding == Encoding::utf8;
  const bool is_japanese = is_utf8 || encoding == Encoding::cp932 || encoding == Encoding::euc_jp;
  if (within(code, U'ぁ', U'ん') || within(code, U'ァ', U'ヶ') || code == U'ー') return is_japanese ? 8 : 13;
  if (within(code, U'｡', U'ﾟ')) return character.length == 1 ? 10 : 16;
  if (within(code, U'０', U'９') || std::u32string_view{U"　、。，：！？（）「」“”・…▲△々"}.find(code) != npos)
    return 8;
  if (within(code, U'！', U'～') || within(code, 0x3000, 0x301F)) return 13;
  if (within(code, U'Α', U'џ')) return is_utf8 ? 12 : 15;
  if (within(code, 0x2010, 0x266F) || within(code, U'ㄱ', U'ㅣ')) return 16;
  return exotic + (is_utf8 ? 4 : 0);
}

}  // namespace

int character_cost(Encoding encoding, Character character, std::string_view bytes, std::size_t at) {
  const char32_t code = character.code;
  const bool is_utf8 = encoding == Encoding::utf8;
  // A name cut inside a character is a known kind of damage to UTF-8.
  if (!character.valid) return is_utf8 && byte_of(bytes[at]) >= 0xE3 && byte_of(bytes[at]) <= 0xED ? 14 : undecodable;
  if (encoding == Encoding::latin1 || (is_utf8 && code <= U'ɏ')) return western_cost(character, bytes, at);

  if (within(code, U'À', U'ɏ')) return western_cost(character, bytes, at) + 8;
  if (within(code, 0x4E00, 0x9FFF) || within(code, U'가', U'힣')) {
    const bool is_inside_a_word = is_letter_at(bytes, at - 1) && is_letter_at(bytes, at + character.length);
    return word_cost(encoding, code, bytes.substr(at)) + (is_inside_a_word ? 5 : 0);
  }
  return sign_cost(encoding, character);
}

}  // namespace kifu
