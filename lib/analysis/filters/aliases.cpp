#include "analysis/filters/aliases.hpp"

#include <optional>
#include <vector>

#include "analysis/filters/folded_name.hpp"
#include "base/csv.hpp"
#include "base/encoding_guess.hpp"
#include "base/failure.hpp"
#include "base/lines.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

std::optional<std::vector<std::string>> filled_fields(std::string_view line, char separator) {
  std::optional<std::vector<std::string>> fields = csv_fields(line, separator);
  if (!fields) return std::nullopt;
  for (std::string& field : *fields) field = std::string{trim(field)};
  // Spreadsheets fill short rows with separators.
  while (!fields->empty() && fields->back().empty()) fields->pop_back();
  return fields;
}

/// Commas come last, since a table with other separators does not quote the comma of `Berg, Bo`.
char separator_of(std::string_view table) {
  const auto lines_split_by = [table](char separator) {
    std::size_t count = 0;
    std::string_view line;
    for (Lines lines{table}; lines.next(line);) {
      const std::optional<std::vector<std::string>> fields = filled_fields(line, separator);
      if (fields && fields->size() >= 2 && !fields->front().empty() && !fields->front().ends_with(',')) ++count;
    }
    return count;
  };
  const std::size_t by_comma = lines_split_by(',');
  for (const char separator : {'\t', ';'}) {
    if (const std::size_t count = lines_split_by(separator); count > 0 && 2 * count >= by_comma) return separator;
  }
  return ',';
}

/// Of a line with only one field, above the first alias.
bool is_title_of_table(std::string_view line, char separator) {
  return line.starts_with('#') || line.starts_with("sep=") || line.ends_with(separator);
}

/// The names go into records, so a doubtful guess is not used.
std::string table_in_utf8(std::string_view bytes) {
  if (is_valid_utf8(bytes)) return std::string{bytes};
  const EncodingGuess guess = guess_encoding(bytes, {});
  const bool is_sure = guess.is_certain && !guess.rival && !guess.reads_badly && guess.encoding != Encoding::utf8;
  const std::string text = decoded(guess.encoding, bytes);
  return is_sure && !contains(text, "\uFFFD") ? text : std::string{bytes};
}

}  // namespace

void Aliases::add(const std::string& spelling, const Name& name) {
  const Name& known = by_plain_spelling_.try_emplace(plain_name(spelling), name).first->second;
  if (known.text != name.text)
    throw UsageError{{"{}: '{}' would become '{}', but line {} makes it '{}'",
                      "{}: 「{}」を「{}」にしていますが、{}行目では「{}」にしています"},
                     name.line,
                     excerpt(spelling),
                     excerpt(name.text),
                     known.line,
                     excerpt(known.text)};
  std::string& for_any_form = by_folded_spelling_.try_emplace(folded_name(spelling), name.text).first->second;
  if (for_any_form != name.text) for_any_form.clear();
}

Aliases Aliases::parse(std::string_view table) {
  const std::string text = table_in_utf8(table);
  const char separator = separator_of(text);
  Aliases aliases;
  std::size_t number = 0;
  std::string_view line;
  for (Lines lines{text}; lines.next(line);) {
    const auto refuse = [&number](const Words& reason) { throw UsageError{{"{}: {}", "{}: {}"}, number, reason}; };
    ++number;
    if (!is_valid_utf8(line))
      refuse({"this is not UTF-8; save the table as CSV in UTF-8",
              "UTF-8 ではありません。表を UTF-8 の CSV で保存してください"});
    const std::optional<std::vector<std::string>> fields = filled_fields(line, separator);
    if (!fields) refuse({"a quotation mark is out of place", "引用符の位置が正しくありません"});
    if (fields->empty() || (fields->size() == 1 && aliases.empty() && is_title_of_table(line, separator))) continue;
    // A remark could not be told from the rest of a name.
    if (fields->size() > 2)
      refuse(
          {"there are more than two columns; remove the others, or put quotation marks around a name that holds the "
           "separator",
           "列が3つ以上あります。余分な列を削除するか、区切りを含む名前を引用符で囲んでください"});
    if (fields->size() != 2 || folded_name(fields->front()).empty())
      refuse({"a line is a spelling and the name to use; between them, every line has a comma, a semicolon or a tab",
              "各行は「表記,使う名前」の形にします。区切りはコンマ、セミコロン、タブのどれかに統一してください"});
    aliases.add(fields->front(), {fields->back(), number});
    // A name is a spelling of itself, so a second run changes nothing.
    aliases.add(fields->back(), {fields->back(), number});
  }
  return aliases;
}

std::string Aliases::name_for(std::string_view spelling) const {
  if (const auto found = by_plain_spelling_.find(plain_name(spelling)); found != by_plain_spelling_.end())
    return found->second.text;
  const auto found = by_folded_spelling_.find(folded_name(spelling));
  return found == by_folded_spelling_.end() ? "" : found->second;
}

std::string Aliases::respell(const Player& player) const {
  if (player.text.empty() || empty()) return "";
  for (const std::string_view spelling : {player.text, player.name()}) {
    const std::string name = name_for(spelling);
    if (name.empty()) continue;
    // The rank beside the name in the record stays, and gets no second one from the table.
    const Player named{name, {}};
    const bool has_two_ranks = spelling != player.text && !named.given_rank().text.empty() &&
                               !Player{player.text, {}}.given_rank().text.empty();
    return std::string{player.text}.replace(offset_in(player.text, spelling), spelling.size(),
                                            has_two_ranks ? named.name() : named.text);
  }
  return "";
}

}  // namespace kifu
