#pragma once

#include <span>
#include <string>
#include <string_view>

#include "record/headers/player.hpp"

namespace kifu {

/// Each old form, and in the same place its usual one. The search of a report folds by them too.
inline constexpr std::string_view old_forms = "髙﨑嵜邊邉齋齊斉澤濱濵廣國眞德櫻瀨嶋龍惠榮藏";
inline constexpr std::string_view usual_forms = "高崎崎辺辺斎斎斎沢浜浜広国真徳桜瀬島竜恵栄蔵";
static_assert(old_forms.size() == usual_forms.size());

/// A name without what writers vary: case, width, spaces, and the old forms of common characters (髙 for 高).
std::string folded_name(std::string_view name);

/// Whether one of the folded parts is in the text that names the player.
bool has_part(const Player& player, std::span<const std::string> folded_parts);

}  // namespace kifu
