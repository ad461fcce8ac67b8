#include "analysis/filters/folded_name.hpp"

#include <algorithm>
#include <memory>

#include "analysis/filters/character_forms.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

static_assert(other_forms.size() == usual_forms.size());

bool is_variation_selector(char32_t code) {
  return (code >= 0xFE00 && code <= 0xFE0F) || (code >= 0xE0100 && code <= 0xE01EF);
}

char32_t usual_form(char32_t code) {
  if (code >= U'ァ' && code <= U'ヶ') return code - U'ァ' + U'ぁ';
  // Two uses of a view of a literal may point at two copies of it, so both ends come from one pointer.
  const char32_t* first = std::to_address(other_forms.begin());
  const auto place = static_cast<std::size_t>(std::lower_bound(first, first + other_forms.size(), code) - first);
  return place < other_forms.size() && other_forms[place] == code ? usual_forms[place] : code;
}

std::string respelled(std::string_view name, auto form_of) {
  std::string result;
  for_each_character(ascii_prefix(name) == name.size() ? lowered(name) : normalised(name),
                     [&](char32_t code, std::string_view bytes) {
                       if (code == U' ' || is_variation_selector(code)) return;
                       const char32_t form = code < 0x80 ? code : form_of(code);
                       result += form == code ? bytes : to_utf8(form);
                     });
  return result;
}

}  // namespace

std::string plain_name(std::string_view name) {
  return respelled(name, [](char32_t code) { return code; });
}

std::string folded_name(std::string_view name) { return respelled(name, usual_form); }

}  // namespace kifu
