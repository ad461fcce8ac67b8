#pragma once

#include <initializer_list>
#include <string_view>

namespace kifu {

/// The rank or title with which a text ends, such as 女流二段, 十七世名人 or `3 dan`. Empty if there is none, or if it
/// is only the end of a longer word, as in `tom1d`.
std::string_view rank_word_at_end(std::string_view text);

/// Removes the first of the endings that the text has, in either case, and says whether there was one.
bool drop_ending(std::string_view& text, std::initializer_list<std::string_view> endings);

}  // namespace kifu
