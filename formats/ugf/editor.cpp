#include "formats/header_lines.hpp"
#include "formats/ugf/ugf.hpp"

namespace kifu::ugf {

std::optional<Edit> edit_header(const HeaderChange& change) {
  if (change.old != nullptr && change.key != "EV") return go_server::edit_value(change);
  const std::string_view text = change.text;
  for (const auto& [key, entry] : {std::pair{"PB", "PlayerB="},
                                   {"PW", "PlayerW="},
                                   {"EV", "Title="},
                                   {"PC", "Location="},
                                   {"RU", "Rule="},
                                   {"DT", "Date="},
                                   {"US", "Writer="},
                                   {"CP", "Copyright="},
                                   {"GC", "Comment="}}) {
    if (change.key != key) continue;
    // A title is an edition, an event and a round. The first two are read as one.
    const std::string value = fmt::format("{}{}", change.key == "EV" ? "," : "", change.value);
    const std::size_t line = text.find(entry);
    if (line == npos) return insert_line(text, next_line_start(text, text.find("[Header]")), entry + value);
    const std::size_t begin = line + std::string_view{entry}.size();
    std::size_t end = std::min(text.find_first_of(",\r\n", begin), text.size());
    if (change.key == "EV" && text.substr(end, 1) == ",")
      end = std::min(text.find_first_of(",\r\n", end + 1), text.size());
    return Edit{span_between(begin, end), value};
  }
  return std::nullopt;
}

}  // namespace kifu::ugf
