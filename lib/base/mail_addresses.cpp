#include "base/mail_addresses.hpp"

#include "base/scanner.hpp"

namespace kifu {
namespace {

constexpr bool is_in_domain(char c) { return is_letter(c) || is_digit(c) || c == '.' || c == '-'; }
constexpr bool is_in_mailbox(char c) { return is_in_domain(c) || c == '_' || c == '+' || c == '%'; }

/// Players call themselves `dan@home` and engines `Bonanza@3.2GHz`, so a domain must end in a dot and letters.
bool is_domain(std::string_view text) {
  const std::size_t dot = text.rfind('.');
  return dot != npos && dot > 0 && text.size() - dot > 2 && is_letter(text[dot + 1]) && is_letter(text[dot + 2]);
}

}  // namespace

std::string without_mail_addresses(std::string_view text) {
  std::string masked{text};
  for (std::size_t at = text.find('@'); at != npos; at = text.find('@', at + 1)) {
    std::size_t begin = at;
    while (begin > 0 && is_in_mailbox(text[begin - 1])) --begin;
    Scanner after{text.substr(at + 1)};
    std::string_view domain = after.take_while(is_in_domain);
    while (domain.ends_with('.') || domain.ends_with('-')) domain.remove_suffix(1);
    const std::size_t length = at + 1 + domain.size() - begin;
    if (begin < at && (is_domain(domain) || after.eat("…"))) masked.replace(begin, length, length, '*');
  }
  return masked;
}

}  // namespace kifu
