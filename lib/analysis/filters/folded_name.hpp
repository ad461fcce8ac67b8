#pragma once

#include <string>
#include <string_view>

namespace kifu {

/// A name without its case, width, spaces and variation selectors.
std::string plain_name(std::string_view name);
/// Also without the other things that writers vary: the form of a character (髙 for 高), and the choice of kana.
/// `index.js` does the same for the search of a report.
std::string folded_name(std::string_view name);

}  // namespace kifu
