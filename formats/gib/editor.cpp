#include "formats/gib/gib.hpp"
#include "formats/header_lines.hpp"

namespace kifu::gib {

std::optional<Edit> edit_header(const HeaderChange& change) {
  if (change.old != nullptr) return go_server::edit_value(change);
  for (const auto& [key, entry] : {std::pair{"PB", "GAMEBLACKNAME"},
                                   {"PW", "GAMEWHITENAME"},
                                   {"EV", "GAMENAME"},
                                   {"PC", "GAMEPLACE"},
                                   {"GC", "GAMECOMMENT"},
                                   {"DT", "GAMEDATE"}}) {
    if (change.key != key) continue;
    const std::string opening = fmt::format("\\[{}=", entry);
    if (const std::size_t at = change.text.find(opening); at != npos)
      return Edit{span_between(at + opening.size(), at + opening.size()), std::string{change.value}};
    if (const std::size_t end = change.text.find("\\HE"); end != npos)
      return insert_line(change.text, end, fmt::format("{}{}\\]", opening, change.value));
  }
  return std::nullopt;
}

}  // namespace kifu::gib
