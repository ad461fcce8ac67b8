#include "run/lint/baseline_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/failure.hpp"
#include "base/lines.hpp"
#include "base/scanner.hpp"

namespace kifu {
namespace {

constexpr std::string_view baseline_title = "# kifu-lint baseline, version ";

std::optional<std::uint64_t> from_hex(std::string_view digits) {
  std::uint64_t value = 0;
  const bool is_hex =
      digits.size() == 16 && std::from_chars(digits.data(), digits.data() + 16, value, 16).ptr == digits.data() + 16;
  return is_hex ? std::optional{value} : std::nullopt;
}

void read_optional_field(std::string_view field, BaselineEntry& entry) {
  const std::string_view label = take_field(field, ' ');
  if (label == "move") entry.move = whole_number(field);
  if (label == "text") entry.text_digest = from_hex(trim(field)).value_or(0);
  if (label == "game") entry.game_digest = from_hex(trim(field)).value_or(0);
  if (label == "against") entry.rivals.push_back(from_hex(trim(field)).value_or(0));
  if (label == "copy-of") entry.first_copy = field;
}

std::string line_of(const BaselineEntry& entry) {
  std::string line = fmt::format("{}\t{}\t{:016x}", entry.path, entry.rule, entry.fingerprint);
  if (entry.move) line += fmt::format("\tmove {}", *entry.move);
  if (entry.text_digest != 0) line += fmt::format("\ttext {:016x}", entry.text_digest);
  if (entry.game_digest != 0) line += fmt::format("\tgame {:016x}", entry.game_digest);
  for (const std::uint64_t rival : entry.rivals) line += fmt::format("\tagainst {:016x}", rival);
  if (!entry.first_copy.empty()) line += "\tcopy-of " + entry.first_copy;
  return line + '\n';
}

}  // namespace

std::string baseline_field(std::string_view path) {
  std::string field = path.starts_with('#') ? "./" : "";
  for (const char c : path) field += byte_of(c) < ' ' ? fmt::format("\\x{:02x}", byte_of(c)) : std::string{c};
  return field;
}

bool looks_like_baseline(std::string_view text) { return trim_start(text).starts_with(baseline_title); }

std::vector<BaselineEntry> parse_baseline(std::string_view text, const std::string& path) {
  std::uint64_t number = 1;
  const auto fault = [&](const Words& what) { return Failure{{"{}:{}:1: {}", "{}:{}:1: {}"}, path, number, what}; };
  Lines lines{text};
  std::string_view line;
  lines.next(line);
  if (!looks_like_baseline(line))
    throw fault({"this is not a baseline; --write-baseline makes one",
                 "ベースラインではありません。--write-baseline で作れます"});
  if (trim(line).substr(baseline_title.size() - 1) != " 1")
    throw fault({"this baseline is from a later release of kifu-lint",
                 "このベースラインは、より新しい kifu-lint で作られています"});
  std::vector<BaselineEntry> entries;
  for (++number; lines.next(line); ++number) {
    if (trim(line).empty() || line[0] == '#') continue;
    if (line.starts_with("<<<<<<< "))
      throw fault(
          {"git has left a merge conflict here; keep the entries of both sides, and delete the three marker lines",
           "git のマージの衝突が残っています。両方の項目を残し、目印の3行を消してください"});
    BaselineEntry& entry = entries.emplace_back();
    entry.path = take_field(line, '\t');
    entry.rule = take_field(line, '\t');
    const std::optional<std::uint64_t> fingerprint = from_hex(trim(take_field(line, '\t')));
    if (!fingerprint)
      throw fault({"an entry is a path, a rule and 16 hex digits, with tabs between",
                   "項目は、パス、ルール、16桁の16進数をタブで区切ったものです"});
    entry.fingerprint = *fingerprint;
    while (!line.empty()) read_optional_field(take_field(line, '\t'), entry);
  }
  return entries;
}

std::string baseline_text(const std::vector<BaselineEntry>& entries) {
  std::vector<std::string> lines(entries.size());
  std::ranges::transform(entries, lines.begin(), line_of);
  std::ranges::sort(lines);
  std::string text = fmt::format("{}1\n", baseline_title);
  for (const std::string& line : lines) text += line;
  return text;
}

}  // namespace kifu
