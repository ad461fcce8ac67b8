#include "text/encoder.hpp"

#include <stdexcept>

namespace kifu {

Encoder::Encoder(Encoding encoding)
    : charset_{encoding}, converter_{open_converter(iconv_names(encoding).at(0), "UTF-8")} {
  if (!converter_) throw std::runtime_error{"this system's iconv cannot write " + std::string{name_of(encoding)}};
}

const std::string& Encoder::bytes_of(char32_t code) {
  const auto [entry, is_new] = known_.try_emplace(code);
  if (!is_new) return entry->second;
  const char32_t wanted = charset_.encoding() == Encoding::cp932 ? windows_twin(code) : code;
  std::string utf8;
  append_utf8(utf8, wanted);
  // iconv substitutes look-alikes in silence, such as a backslash for ¥.
  const std::string bytes = convert_character(converter_, utf8);
  if (!bytes.empty() && !is_ascii(bytes[0]) && charset_.first(bytes).code == wanted) entry->second = bytes;
  return entry->second;
}

std::size_t Encoder::encode(std::string_view text, std::string& out) {
  std::size_t missing = 0;
  for (;;) {
    const std::size_t plain = ascii_prefix(text);
    out.append(text.substr(0, plain));
    text.remove_prefix(plain);
    if (text.empty()) return missing;
    const Character character = first_utf8(text);
    const std::string& bytes = bytes_of(character.code);
    if (bytes.empty()) ++missing;
    out.append(bytes.empty() ? std::string_view{"?"} : bytes);
    text.remove_prefix(character.length);
  }
}

}  // namespace kifu
