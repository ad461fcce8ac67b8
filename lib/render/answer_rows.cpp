#include "render/answer_rows.hpp"

#include <fmt/format.h>

#include "base/display.hpp"

namespace kifu {

void AnswerSheet::add_title(const Phrase& sentence) const {
  const std::string which = problem == 0 ? "" : say_in(style.language, {", problem {}", " 第{}問"}, problem);
  out += fmt::format("{} {}\n", style.bold(printable(game.raw.name()) + which + ':'),
                     printable(sentence.in(style.language)));
}

void AnswerSheet::add_lines(const std::vector<std::string>& lines) const {
  for (const std::string& line : lines) out.append("  ").append(line) += '\n';
}

void add_unknown_row(const AnswerSheet& sheet) {
  if (sheet.format != RowFormat::text)
    sheet.add_row(verdict_keys, "unknown", std::vector<std::string>{}, 0, sheet.variation, Cell{},
                  std::optional<bool>{});
}

}  // namespace kifu
