#include <simdjson.h>
#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>

#include "base/platform.hpp"

namespace kifu::platform {
namespace {

const utf8proc_uint8_t* as_bytes(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

}  // namespace

bool is_utf8(std::string_view bytes) { return bytes.empty() || simdjson::validate_utf8(bytes); }

std::size_t read_character(std::string_view text, char32_t& code) {
  utf8proc_int32_t read = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(as_bytes(text), std::ssize(text), &read);
  code = static_cast<char32_t>(read);
  return length > 0 ? static_cast<std::size_t>(length) : 0;
}

std::string spell_character(char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  return {bytes.begin(), bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data())};
}

std::size_t columns_of(char32_t code) {
  return static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)));
}

std::string folded_form(std::string_view text) {
  constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                                          UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t length = utf8proc_map(as_bytes(text), std::ssize(text), &mapped, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner{mapped, std::free};
  return length < 0 ? std::string{text} : std::string{mapped, mapped + length};
}

}  // namespace kifu::platform
