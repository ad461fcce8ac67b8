#pragma once

#include <array>
#include <initializer_list>
#include <string_view>

namespace kifu {

/// Professional titles that may stand in a rank or after a name.
inline constexpr auto asian_titles =
    std::to_array<std::string_view>({"名人", "竜王", "龍王", "王位", "王座", "棋王", "王将", "棋聖", "棋圣", "叡王",
                                     "女王", "清麗", "白玲", "本因坊", "天元", "碁聖", "国手", "國手", "新人王"});
inline constexpr auto western_titles =
    std::to_array<std::string_view>({"meijin", "honinbo", "kisei", "judan", "tengen", "oza", "gosei", "ryuo"});

/// The rank or title with which a text ends, such as 女流二段, 十七世名人 or `3 dan`. Empty if there is none, or if it
/// is only the end of a longer word, as in `tom1d`.
std::string_view rank_word_at_end(std::string_view text);

/// Removes the first of the endings that the text has, in either case, and says whether there was one.
bool drop_ending(std::string_view& text, std::initializer_list<std::string_view> endings);

}  // namespace kifu
