#include "base/mail_addresses.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <vector>

#include "base/scanner.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

constexpr char cut_mark = '\1';

constexpr bool is_in_word(char c) { return is_letter(c) || is_digit(c); }
constexpr bool is_in_domain(char c) { return is_in_word(c) || c == '.' || c == '-'; }
constexpr bool is_in_mailbox(char c) { return is_in_domain(c) || c == '_' || c == '+' || c == '%'; }

/// The ASCII character that plays the same part in an address.
char ascii_stand_in(char32_t code) {
  if (code >= U'！' && code <= U'～') code -= U'！' - U'!';
  if (code < 0x80) return static_cast<char>(code);
  if (code == U'…') return cut_mark;
  return code >= U'À' && code <= U'ӿ' && code != U'×' ? 'x' : ' ';
}

/// Visits each character as a reader sees it, with its bytes: past the escapes of SGF and JSON, and soft line breaks.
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
    scanner.take(length);
    visit(ascii_stand_in(code), begin, length + (is_escaped ? 1 : 0));
  }
}

/// Commentators write `white@D4.ok` and `P@5e.Then`, but `o2.pl` is a real domain.
bool can_end_domain(std::string_view name, const std::string& last_label) {
  const bool is_point = name.size() <= 3 && std::ranges::any_of(name, is_digit);
  if (is_point) return contains(" com net org edu co ne jp cn kr tw de fr uk pl cz sk ru nl ", ' ' + last_label + ' ');
  return !contains(
      " sgf sgfs gib ngf ugf ugi kif kifu ki2 ki2u bod csa jkf json usi sfen txt zip tar tgz gz xz bz2 zst ",
      ' ' + last_label + ' ');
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
  return 0;
}

}  // namespace

std::string without_mail_addresses(std::string_view text) {
  std::string masked{text};
  if (!contains_any(text, {"@", "＠", "\\u0040"})) return masked;
  std::string seen;
  for_each_seen(text, [&seen](char c, std::size_t /*begin*/, std::size_t /*length*/) { seen += c; });
  std::vector<bool> is_private(seen.size());
  for (std::size_t at = seen.find('@'); at != npos; at = seen.find('@', at + 1)) {
    std::size_t begin = at;
    while (begin > 0 && is_in_mailbox(seen[begin - 1])) --begin;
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
