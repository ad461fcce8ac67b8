#include "formats/sgf/tokens.hpp"

#include "base/scanner.hpp"
#include "base/utf8.hpp"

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
  scanner.eat('\n');
  if (is_upper(scanner.peek()) && is_upper(scanner.peek(1)) && scanner.peek(2) == '[') return true;
  skip_gaps(scanner);
  const char next = scanner.peek();
  return scanner.done() || next == '[' || next == ';' || next == '(' || next == ')' || starts_with_property(scanner);
}

/// A stricter test, for a bracket that is more likely text: a property must follow, or nothing.
bool property_follows(std::string_view text, std::size_t at) {
  Scanner scanner{text.substr(at, look_ahead)};
  scanner.take_while([](char c) { return is_space(c) || c == ';' || c == '(' || c == ')'; });
  scanner.eat(utf8_bom);
  return scanner.done() || scanner.rest().starts_with("(;") || starts_with_property(scanner);
}

/// Whether the byte after `bytes` would be the second half of a character in CP932, GBK or Big5.
bool ends_with_lead_byte(std::string_view bytes) {
  if (bytes.empty() || is_ascii(bytes.back())) return false;
  if (const Character last = first_utf8(bytes.substr(bytes.size() - std::min<std::size_t>(3, bytes.size())));
      last.valid && last.length == 3) {
    return false;
  }
  const auto overruns = [bytes](bool has_half_width_kana) {
    std::size_t at = 0;
    while (at < bytes.size()) {
      const std::uint8_t byte = byte_of(bytes[at]);
      at += byte <= 0x80 || (has_half_width_kana && byte >= 0xA0 && byte <= 0xDF) ? 1U : 2U;
    }
    return at > bytes.size();
  };
  return overruns(false) || overruns(true);
}

bool ends_in_backslash_byte(std::string_view text, const Encoding* encoding) {
  if (encoding == nullptr || *encoding == Encoding::utf16 || text.size() < 3 || byte_of(text[text.size() - 3]) < 0xE0)
    return false;
  return bytes_of(*encoding, text.substr(text.size() - 3)).ends_with('\\');
}

bool is_utf8_as_declared(std::string_view bytes, std::string_view game) {
  return contains(game.substr(0, look_ahead), "CA[UTF-8]") && is_valid_utf8(bytes);
}

}  // namespace

ValueEnd find_value_end(std::string_view text, std::size_t from, TrailBytes trail_bytes) {
  ValueEnd end;
  std::ptrdiff_t open_brackets = 0;
  for (std::size_t start = from;; start = end.at + 1) {
    end.at = text.find(']', start);
    if (end.at == npos) return end;
    std::string_view before = text.substr(start, end.at - start);
    while (before.ends_with('\\')) before.remove_suffix(1);
    const bool is_escaped = (end.at - start - before.size()) % 2 == 1;
    const bool is_doubtful =
        trail_bytes.are_unknown && ends_with_lead_byte(before) && !is_utf8_as_declared(before, text);
    if (is_doubtful ? property_follows(text, end.at + 1) : !is_escaped && structure_follows(text, end.at + 1))
      return end;
    open_brackets += std::ranges::count(before, '[');
    if (is_doubtful) continue;

    if (open_brackets > 0) {
      // `C[name [3d]: hi]`: a bracket that closes one opened in the text is text, escaped or not.
      --open_brackets;
      end.is_inferred = end.is_inferred || !is_escaped;
    } else if (!is_escaped) {
      return end;
    } else if (ends_in_backslash_byte(before, trail_bytes.decoded_from) && property_follows(text, end.at + 1)) {
      return {end.at, true};
    }
  }
}

std::size_t find_game_start(std::string_view text, std::size_t from) {
  const std::size_t first_thing = text.size() - trim_start(text.substr(from)).size();
  for (std::size_t at = text.find('(', from); at != npos; at = text.find('(', at + 1)) {
    Scanner scanner{text.substr(at + 1, look_ahead)};
    skip_gaps(scanner);
    // In prose, only a real property tells a game from a smiley.
    if (at == first_thing && (scanner.done() || scanner.peek() == ';')) return at;
    while (scanner.eat(';')) skip_gaps(scanner);
    if (starts_with_property(scanner)) return at;
  }
  return npos;
}

std::size_t find_first_game(std::string_view text) {
  Scanner scanner{trim_start(text).substr(0, look_ahead)};
  const std::size_t first_thing = offset_in(text, scanner.rest());
  if (scanner.eat(';')) {
    const std::string_view root = scanner.take_while([](char c) { return c != ';'; });
    if (starts_with_property(Scanner{trim_start(root)}) && contains_any(root, {"GM[", "FF[", "SZ["}))
      return first_thing;
  }
  return find_game_start(text, 0);
}

bool skip_gaps(Scanner& scanner) {
  bool has_escape = false;
  for (scanner.skip_blanks(); scanner.peek() == '\\' && scanner.eat_any({"\\r", "\\n", "\\t"}); scanner.skip_blanks())
    has_escape = true;
  return has_escape;
}

bool opens_a_game(std::string_view name) {
  if (name.size() > 2 && std::ranges::any_of(name, is_lower))
    return is_one_of(significant_letters(name), {"GM", "FF", "SZ"});
  return name == "GM" || name == "FF" || name == "SZ";
}

SwallowedStart swallowed_start(std::string_view value) {
  const std::size_t bracket = value.size() < 4 || !contains(value, "[") ? npos : value.rfind('[');
  if (bracket == npos || value.find(']', bracket) != npos) return {};
  std::size_t name_start = bracket;
  while (name_start > 0 && is_letter(value[name_start - 1])) --name_start;
  std::string_view before = trim_end(value.substr(0, name_start));
  if (name_start == bracket || !before.ends_with(';')) return {};
  before = trim_end(before.substr(0, before.size() - 1));
  if (!before.ends_with('(')) return {};
  return {before.size() - 1, value.substr(name_start, bracket - name_start)};
}

std::string significant_letters(std::string_view name) {
  std::string letters;
  std::ranges::copy_if(name, std::back_inserter(letters), is_upper);
  return letters;
}

std::string plain_text(std::string_view value) {
  std::string text;
  for (Scanner scanner{value}; !scanner.done();) {
    text += scanner.take_while([](char c) { return c != '\\'; });
    if (scanner.eat('\\') && !scanner.eat_any({"\r\n", "\n\r", "\n", "\r"})) text += scanner.take(1);
  }
  return text;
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

}  // namespace kifu::sgf
