#include "sgf/tokens.hpp"

#include "text/scanner.hpp"
#include "text/utf8.hpp"

namespace kifu::sgf {
namespace {

/// How far a look ahead goes, so that no input makes a scan quadratic.
constexpr std::size_t look_ahead = 256;

bool starts_with_property(Scanner scanner) {
  const std::string_view name = scanner.take_while(is_letter);
  scanner.skip_blanks();
  return scanner.peek() == '[' && std::ranges::any_of(name, is_upper);
}

bool structure_follows(std::string_view text, std::size_t at) {
  Scanner scanner{text.substr(at, look_ahead)};
  scanner.skip_blanks();
  return scanner.done() || contains("[;()", scanner.rest().substr(0, 1)) || starts_with_property(scanner);
}

bool ends_with_utf8_character(std::string_view bytes) {
  if (bytes.size() < 3) return false;
  const Character last = first_utf8(bytes.substr(bytes.size() - 3));
  return last.valid && last.length == 3;
}

}  // namespace

ValueEnd find_value_end(std::string_view text, std::size_t from, TrailBytes trail_bytes) {
  ValueEnd end;
  std::ptrdiff_t open_brackets = 0;
  for (std::size_t start = from;; start = end.at + 1) {
    end.at = text.find(']', start);
    if (end.at == npos) return end;
    std::size_t before = end.at;
    while (before > start && text[before - 1] == '\\') --before;
    const bool is_escaped = (end.at - before) % 2 == 1;
    const bool follows_high_byte = before > start && !is_ascii(text[before - 1]);
    const bool fits = structure_follows(text, end.at + 1);
    if (fits && !is_escaped) return end;

    if (follows_high_byte && trail_bytes == TrailBytes::unknown && !ends_with_utf8_character(text.substr(0, before))) {
      if (fits) return end;
      continue;
    }
    open_brackets += std::ranges::count(text.substr(start, end.at - start), '[');
    if (open_brackets > 0) {
      // `C[name [3d]: hi]`: a bracket that closes one opened in the text is text, escaped or not.
      --open_brackets;
      end.is_inferred = end.is_inferred || !is_escaped;
    } else if (!is_escaped) {
      return end;
    } else if (fits && follows_high_byte && trail_bytes == TrailBytes::decoded) {
      return {end.at, true};
    }
  }
}

std::size_t find_game_start(std::string_view text, std::size_t from) {
  const std::size_t first_thing = text.size() - trim_start(text.substr(from)).size();
  for (std::size_t at = text.find('(', from); at != npos; at = text.find('(', at + 1)) {
    Scanner scanner{text.substr(at + 1, look_ahead)};
    scanner.skip_blanks();
    // In prose, only a real property tells a game from a smiley.
    if (at == first_thing && (scanner.done() || scanner.peek() == ';')) return at;
    while (scanner.eat(';')) scanner.skip_blanks();
    if (starts_with_property(scanner)) return at;
  }
  return npos;
}

std::string significant_letters(std::string_view name) {
  std::string letters;
  std::ranges::copy_if(name, std::back_inserter(letters), is_upper);
  return letters;
}

std::string simple_text(std::string_view value) {
  std::string text;
  for (std::size_t at = 0; at < value.size(); ++at) {
    const bool is_escaped = value[at] == '\\';
    if (is_escaped && ++at == value.size()) break;
    const char c = value[at];
    if (is_line_end(c) && at + 1 < value.size() && is_line_end(value[at + 1]) && value[at + 1] != c) ++at;
    if (!is_escaped || !is_line_end(c)) text += is_space(c) ? ' ' : c;
  }
  return text;
}

std::string escaped(std::string_view text) {
  std::string value;
  for (const char c : text) {
    if (c == ']' || c == '\\') value += '\\';
    value += c;
  }
  return value;
}

}  // namespace kifu::sgf
