#include "text/charset.hpp"

#include <cstdint>
#include <cstring>
#include <stdexcept>

namespace kifu {

std::vector<const char*> iconv_names(Encoding encoding) {
  switch (encoding) {
    case Encoding::cp932: return {"CP932"};
    case Encoding::euc_jp: return {"EUC-JP", "EUC-JP-MS"};
    case Encoding::gb18030: return {"GB18030"};
    case Encoding::big5: return {"CP950", "BIG5-HKSCS"};
    case Encoding::cp949: return {"CP949"};
    case Encoding::latin1: return {"CP1252", "ISO-8859-1"};
    default: return {};
  }
}

Converter open_converter(const char* to, const char* from) {
  iconv_t converter = iconv_open(to, from);
  return Converter{reinterpret_cast<std::intptr_t>(converter) == -1 ? nullptr : converter};
}

std::string convert_character(const Converter& converter, std::string_view bytes) {
  std::array<char, 4> in{};
  std::array<char, 16> out{};
  std::size_t in_left = bytes.copy(in.data(), in.size());
  std::size_t out_left = out.size();
  char* in_at = in.data();
  char* out_at = out.data();
  iconv(converter.get(), &in_at, &in_left, &out_at, &out_left);
  iconv(converter.get(), nullptr, nullptr, &out_at, &out_left);
  return in_left == 0 ? std::string{out.data(), out_at} : "";
}

char32_t windows_twin(char32_t code) {
  constexpr std::u32string_view unix_forms = U"\u301C\u2212\u2016\u2014\u00A2\u00A3\u00AC";
  constexpr std::u32string_view windows_forms = U"\uFF5E\uFF0D\u2225\u2015\uFFE0\uFFE1\uFFE2";
  const std::size_t at = unix_forms.find(code);
  return at == npos ? code : windows_forms[at];
}

Charset::Charset(Encoding encoding) : encoding_{encoding} {
  const std::vector<const char*> names = iconv_names(encoding);
  for (const char* name : names) {
    if (Converter converter = open_converter("UTF-8", name)) converters_.push_back(std::move(converter));
  }
  if (!names.empty() && converters_.empty()) {
    throw std::runtime_error{"this system's iconv cannot decode " + std::string{name_of(encoding)}};
  }
}

std::size_t Charset::length_of_first(std::string_view bytes) const {
  const std::uint8_t lead = byte_of(bytes[0]);
  if (encoding_ == Encoding::latin1 || lead == 0x80 || lead == 0xFF) return 1;
  if (encoding_ == Encoding::cp932 && lead >= 0xA0 && lead <= 0xDF) return 1;
  if (encoding_ == Encoding::euc_jp && lead == 0x8F) return 3;
  if (encoding_ == Encoding::euc_jp && lead < 0xA1 && lead != 0x8E) return 1;
  if (encoding_ == Encoding::gb18030 && bytes.size() >= 2 && is_digit(bytes[1])) return 4;
  return 2;
}

Character Charset::look_up(std::string_view bytes) {
  const std::size_t length = length_of_first(bytes);
  if (length > bytes.size()) return {};
  for (const auto& converter : converters_) {
    const std::string utf8 = convert_character(converter, bytes.substr(0, length));
    if (utf8.empty()) continue;
    const char32_t code = first_utf8(utf8).code;
    // Each iconv has its own choice of twin, and a file should read the same everywhere.
    const Character character{encoding_ == Encoding::cp932 ? windows_twin(code) : code,
                              static_cast<std::uint8_t>(length), true};
    if (length <= 2 && bytes.size() >= 2) {
      std::vector<Character>& row = known_[byte_of(bytes[0]) & 0x7FU];
      row.resize(256);
      row[byte_of(bytes[1])] = character;
    }
    return character;
  }
  // An unassigned pair goes as one, so that the characters after it stay in step.
  const bool is_pair = length == 2 && !is_ascii(bytes[1]);
  return {replacement_character, static_cast<std::uint8_t>(is_pair ? 2 : 1), false};
}

Charset::Step Charset::step_for(std::string_view bytes, bool& is_valid) {
  Step step{{bytes[0]}, 1, 1};
  if (!is_ascii(bytes[0])) {
    const Character character = first(bytes);
    is_valid = character.valid;
    step.written = static_cast<std::uint16_t>(write_utf8(step.utf8.data(), character.code) - step.utf8.data());
    step.taken = character.length;
  } else if (bytes.size() > 1 && is_ascii(bytes[1])) {
    step = {{bytes[0], bytes[1]}, 2, 2};
  }
  return step;
}

std::size_t Charset::decode(std::string_view bytes, std::string& out) {
  decoded_ += bytes.size();
  if (steps_.empty() && decoded_ > std::size_t{1} << 15) steps_.resize(std::size_t{1} << 16);
  std::size_t first_damage = npos;
  out.clear();
  constexpr std::size_t block = 640;
  std::array<char, block * 3 + 8> buffer;  // No byte yields more than three.
  const char* at = bytes.data();
  const char* end = at + bytes.size();
  Step* steps = steps_.empty() ? nullptr : steps_.data();
  while (at != end) {
    char* written = buffer.data();
    const char* block_end = at + std::min(block, static_cast<std::size_t>(end - at));
    const char* pairs_end = steps == nullptr ? at : std::min(block_end, end - 1);
    while (at < block_end) {
      std::uint16_t pair = 0;
      for (; at < pairs_end; at += steps[pair].taken) {
        std::memcpy(&pair, at, 2);
        if (steps[pair].taken == 0) break;
        std::memcpy(written, steps[pair].utf8.data(), 4);
        written += steps[pair].written;
      }
      if (at >= block_end) break;
      bool is_valid = true;
      const Step step = step_for({at, end}, is_valid);
      if (at < pairs_end && is_valid && step.taken <= 2) steps[pair] = step;
      if (!is_valid && first_damage == npos)
        first_damage = out.size() + static_cast<std::size_t>(written - buffer.data());
      std::memcpy(written, step.utf8.data(), 4);
      written += step.written;
      at += step.taken;
    }
    out.append(buffer.data(), written);
  }
  return first_damage;
}

namespace {

template <Encoding Legacy>
std::string_view backslash_characters() {
  static const std::string characters = [] {
    Charset charset{Legacy};
    std::string text;
    for (int lead = 0x81; lead < 0xFF; ++lead) {
      const Character character = charset.first(std::string{static_cast<char>(lead), '\\'});
      if (character.valid && character.length == 2) append_utf8(text, character.code);
    }
    return text;
  }();
  return characters;
}

}  // namespace

std::string_view characters_ending_in_backslash(Encoding encoding) {
  switch (encoding) {
    case Encoding::cp932: return backslash_characters<Encoding::cp932>();
    case Encoding::gb18030: return backslash_characters<Encoding::gb18030>();
    case Encoding::big5: return backslash_characters<Encoding::big5>();
    default: return {};
  }
}

Charset& Charsets::operator[](Encoding encoding) {
  std::unique_ptr<Charset>& charset = charsets_[static_cast<std::size_t>(encoding)];
  if (!charset) charset = std::make_unique<Charset>(encoding);
  return *charset;
}

}  // namespace kifu
