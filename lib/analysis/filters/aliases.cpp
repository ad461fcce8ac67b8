#include "analysis/filters/aliases.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/filters/folded_name.hpp"
#include "base/csv.hpp"
#include "base/failure.hpp"
#include "base/lines.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

/// The rank must end the name, and be no part of a word: `tom 1d` and `tom(1d)` are tom, but `tom1d` is someone else.
std::string_view without_rank(std::string_view name, std::string_view rank) {
  if (rank.empty()) return name;
  for (const auto& [open, close] : {std::pair{"(", ")"}, {"（", "）"}, {"[", "]"}}) {
    const std::string bracketed = fmt::format("{}{}{}", open, rank, close);
    if (name.ends_with(bracketed)) return trim_end(name.substr(0, name.size() - bracketed.size()));
  }
  if (!name.ends_with(rank) || name == rank) return name;
  const std::string_view bare = name.substr(0, name.size() - rank.size());
  const bool is_one_word = is_ascii(bare.back()) && !is_space(bare.back()) &&
                           (is_ascii(rank.back()) || (is_digit(bare.back()) && is_digit(rank.front())));
  return is_one_word ? name : trim_end(bare);
}

}  // namespace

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

std::string Aliases::respell(std::string_view name, std::string_view rank) const {
  if (name.empty()) return "";
  if (const auto found = names_.find(folded_name(name)); found != names_.end()) return found->second.text;
  const std::string_view bare = without_rank(name, rank);
  const auto found = names_.find(folded_name(bare));
  return found == names_.end() ? "" : found->second.text + std::string{name.substr(bare.size())};
}

}  // namespace kifu
