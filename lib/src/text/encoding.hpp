#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace kifu {

enum class Encoding : std::uint8_t { utf8, utf16, cp932, euc_jp, gb18030, big5, cp949, latin1 };
inline constexpr std::size_t encoding_count = 8;

std::string_view name_of(Encoding encoding);

/// The encoding that a label such as `Shift_JIS` or `gb2312` stands for in practice. Case and punctuation are ignored.
std::optional<Encoding> encoding_labelled(std::string_view label);

}  // namespace kifu
