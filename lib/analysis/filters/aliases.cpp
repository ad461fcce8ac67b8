#include "analysis/filters/aliases.hpp"

#include <algorithm>

#include "analysis/filters/folded_name.hpp"
#include "base/csv.hpp"
#include "base/failure.hpp"
#include "base/lines.hpp"
#include "base/utf8.hpp"

namespace kifu {

void Aliases::add(const std::string& spelling, const Name& name) {
  const Name& known = names_.try_emplace(folded_name(spelling), name).first->second;
  if (known.text != name.text)
    throw UsageError{{"{}: '{}' would become '{}', but line {} makes it '{}'",
                      "{}: 「{}」を「{}」にしていますが、{}行目では「{}」にしています"},
                     name.line,
                     excerpt(spelling),
                     excerpt(name.text),
                     known.line,
                     excerpt(known.text)};
}

Aliases Aliases::parse(std::string_view csv) {
  Aliases aliases;
  std::size_t number = 0;
  std::string_view line;
  for (Lines lines{csv}; lines.next(line);) {
    const auto refuse = [&number](const Words& reason) { throw UsageError{{"{}: {}", "{}: {}"}, number, reason}; };
    ++number;
    if (!is_valid_utf8(line))
      refuse({"this is not UTF-8; save the table as CSV in UTF-8",
              "UTF-8 ではありません。表を UTF-8 の CSV で保存してください"});
    std::optional<std::vector<std::string>> fields = csv_fields(line);
    if (!fields) refuse({"a quotation mark is out of place", "引用符の位置が正しくありません"});
    for (std::string& field : *fields) field = std::string{trim(field)};
    // Spreadsheets fill short rows with commas.
    while (!fields->empty() && fields->back().empty()) fields->pop_back();
    if (fields->empty()) continue;
    if (fields->size() != 2 || folded_name(fields->front()).empty())
      refuse({"a line is a spelling, a comma and the name to use; a name that has a comma needs quotation marks",
              "各行は「表記,使う名前」の形にします。コンマを含む名前は引用符で囲んでください"});
    aliases.add(fields->front(), {fields->back(), number});
    // A name is a spelling of itself, so a second run changes nothing.
    aliases.add(fields->back(), {fields->back(), number});
  }
  return aliases;
}

std::string Aliases::respell(const Player& player) const {
  if (player.text.empty()) return "";
  for (const std::string_view spelling : {player.text, player.name()}) {
    if (const auto found = names_.find(folded_name(spelling)); found != names_.end())
      return found->second.text + std::string{player.text.substr(spelling.size())};
  }
  return "";
}

}  // namespace kifu
