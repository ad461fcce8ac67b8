#include "analysis/match/folded_name.hpp"

#include <algorithm>

#include "base/utf8.hpp"

namespace kifu {

std::string folded_name(std::string_view name) {
  constexpr std::u32string_view variant_forms = U"髙﨑嵜邊邉齋齊斉澤濱濵廣國眞德櫻瀨嶋龍惠榮藏";
  constexpr std::u32string_view usual_forms = U"高崎崎辺辺斎斎斎沢浜浜広国真徳桜瀬島竜恵栄蔵";
  static_assert(variant_forms.size() == usual_forms.size());
  std::string folded;
  for_each_character(normalised(name), [&](char32_t code, std::string_view /*bytes*/) {
    const std::size_t variant = variant_forms.find(code);
    if (code != U' ') folded += to_utf8(variant == npos ? code : usual_forms[variant]);
  });
  return folded;
}

bool has_part(std::string_view name, std::span<const std::string> folded_parts) {
  const std::string folded = folded_name(name);
  return std::ranges::any_of(folded_parts, [&](const std::string& part) { return contains(folded, part); });
}

}  // namespace kifu
