#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace kifu::csa {

/// The `$` keys that mean the same as a KIF key, under which the record keeps them. Others keep their `$` name.
inline constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kif_keys{{
    {"$EVENT", "棋戦"},
    {"$SITE", "場所"},
    {"$START_TIME", "開始日時"},
    {"$END_TIME", "終了日時"},
    {"$OPENING", "戦型"},
    {"$MAX_MOVES", "最大手数"},
    {"$NOTE", "備考"},
    {"$START", "開始日時"},
}};

}  // namespace kifu::csa
