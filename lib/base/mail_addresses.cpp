#include "base/mail_addresses.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <tuple>
#include <vector>

#include "base/scanner.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

constexpr char cut_mark = '\1';
/// Of a script that puts no blank between an address and the words around it.
constexpr char wide_letter = '\2';

constexpr bool is_in_word(char c) { return is_letter(c) || is_digit(c); }
constexpr bool is_wide(char c) { return c == wide_letter; }
constexpr bool is_in_domain(char c) { return is_in_word(c) || is_wide(c) || c == '.' || c == '-'; }
bool is_in_mailbox(char c) { return is_in_word(c) || std::string_view{".-_+%'&=#$~^"}.find(c) != npos; }

/// The ASCII character that plays the same part in an address.
char ascii_stand_in(char32_t code) {
  if (code >= U'！' && code <= U'～') code -= U'！' - U'!';
  if (code < 0x80) return static_cast<char>(code);
  if (code == U'…') return cut_mark;
  if (code == U'’') return '\'';
  if (code >= U'ぁ' && code <= U'힣') return wide_letter;
  return code >= U'À' && code <= U'ӿ' && code != U'×' ? 'x' : ' ';
}

/// Visits each character as a reader sees it, with its bytes: past the escapes of SGF, JSON and links, and soft line
/// breaks.
void for_each_seen(std::string_view text, const auto& visit) {
  for (Scanner scanner{text}; !scanner.done();) {
    const std::size_t begin = text.size() - scanner.rest().size();
    const bool is_escaped = scanner.eat('\\');
    if (is_escaped && (scanner.done() || scanner.eat_any({"\r\n", "\n\r", "\n", "\r"}))) continue;
    const Character first = first_utf8(scanner.rest());
    std::uint32_t code = first.code;
    std::size_t length = first.length;
    if (const std::string_view digits = scanner.rest().substr(1, 4);
        is_escaped && code == 'u' && digits.size() == 4 && digits.find_first_not_of("0123456789abcdefABCDEF") == npos) {
      std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
      length += digits.size();
    }
    if (scanner.rest().starts_with("%40")) std::tie(code, length) = std::pair{U'@', 3U};
    scanner.take(length);
    visit(ascii_stand_in(code), begin, length + (is_escaped ? 1 : 0));
  }
}

/// `D4` and `Q16`, or `5e` and `55`.
bool is_point(std::string_view name) {
  if (name.size() < 2 || name.size() > 3) return false;
  if (is_letter(name[0])) return std::ranges::all_of(name.substr(1), is_digit);
  return name.size() == 2 && is_digit(name[0]) && is_in_word(name[1]);
}

/// Commentators write `white@D4.ok` and `P@5e.Then`, but `o2.pl` is a real domain. No word here is a top-level domain.
bool can_end_domain(std::string_view name, const std::string& last_label) {
  const std::string word = ' ' + last_label + ' ';
  if (is_point(name) &&
      contains(" ok then good bad better but and or if the this that after also white sente gote atari ko ", word))
    return false;
  return !contains(" sgf sgfs gib ngf ugf ugi kif kifu ki2 ki2u bod csa jkf json usi sfen txt tar tgz gz xz bz2 zst ",
                   word);
}

/// Where the mailbox before the `@` at that place starts.
std::size_t mailbox_start(std::string_view text, std::size_t at) {
  constexpr std::size_t longest = 64;
  if (at >= 2 && text[at - 1] == '"') {
    const std::size_t from = at - std::min(at, longest);
    const std::size_t quote = text.substr(from, at - 1 - from).rfind('"');
    return quote == npos ? at : from + quote;
  }
  const auto belongs = at > 0 && is_wide(text[at - 1]) ? is_wide : is_in_mailbox;
  std::size_t begin = at;
  while (begin > 0 && belongs(text[begin - 1])) --begin;
  // These open a quotation or a remark.
  return text.find_first_not_of("'#", begin);
}

/// Of the domain that starts the text; 0 for none. Players call themselves `dan@home` and engines `Bonanza@3.2GHz`, so
/// a domain ends in a dot and letters.
std::size_t domain_length(std::string_view text) {
  Scanner scanner{text};
  const std::string_view labels = scanner.take_while(is_in_domain);
  if (scanner.eat(cut_mark)) return labels.size() + 1;
  for (std::size_t dot = labels.rfind('.'); dot != npos && dot > 0; dot = labels.rfind('.', dot - 1)) {
    const std::string_view word = Scanner{labels.substr(dot + 1)}.take_while(is_in_word);
    const bool is_last_label = word.size() >= 2 && is_letter(word[0]) && is_letter(word[1]);
    if (is_last_label && can_end_domain(labels.substr(0, dot), lowered(word))) return dot + 1 + word.size();
  }
  const std::size_t dot = labels.find('.');
  const std::size_t wide_label =
      dot == npos || dot == 0 ? 0 : Scanner{labels.substr(dot + 1)}.take_while(is_wide).size();
  return wide_label < 2 ? 0 : dot + 1 + wide_label;
}

}  // namespace

std::string without_mail_addresses(std::string_view text) {
  std::string masked{text};
  if (!contains_any(text, {"@", "＠", "%40", "\\u0040"})) return masked;
  std::string seen;
  for_each_seen(text, [&seen](char c, std::size_t /*begin*/, std::size_t /*length*/) { seen += c; });
  std::vector<bool> is_private(seen.size());
  for (std::size_t at = seen.find('@'); at != npos; at = seen.find('@', at + 1)) {
    std::size_t begin = mailbox_start(seen, at);
    const std::size_t domain = begin < at ? domain_length(std::string_view{seen}.substr(at + 1)) : 0;
    for (; domain > 0 && begin <= at + domain; ++begin) is_private[begin] = seen[begin] != cut_mark;
  }
  std::size_t index = 0;
  for_each_seen(text, [&](char /*c*/, std::size_t begin, std::size_t length) {
    if (is_private[index++]) masked.replace(begin, length, length, '*');
  });
  return masked;
}

}  // namespace kifu
