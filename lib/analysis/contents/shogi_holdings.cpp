#include <fmt/format.h>

#include "analysis/contents/holdings.hpp"
#include "base/lines.hpp"
#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "record/resolved_game.hpp"

namespace kifu {
namespace {

/// The time of day in `2020年1月2日(木) 9:05`, as ` 09:05:00`. Nothing if the text has more than its day and a time.
std::optional<std::string> time_after_day(std::string_view value, const Date& day) {
  const std::string text = narrowed(value);
  std::vector<int> numbers;
  for (Scanner scanner{text}; !scanner.done();) {
    if (const std::optional<int> number = scanner.number()) {
      numbers.push_back(*number);
    } else if (!scanner.eat_any({"/", "-", ".", ":", " ", "(", ")", "年", "月", "日", "火", "水", "木", "金", "土"})) {
      return std::nullopt;
    }
  }
  if (numbers.size() < 3 || Date{numbers[0], numbers[1], numbers[2]} != day) return std::nullopt;
  if (numbers.size() == 3) return "";
  if (numbers.size() == 5) numbers.push_back(0);
  if (numbers.size() != 6 || !contains(text, ":")) return std::nullopt;
  return fmt::format(" {:02}:{:02}:{:02}", numbers[3], numbers[4], numbers[5]);
}

/// CSA has one spelling of a time, and keeps any other words beside the day.
void add_time_header(std::string_view key, const std::string& value, Holdings& holdings) {
  const Date day = parse_date(value).date.value_or(Date{});
  const std::optional<std::string> time = day.day > 0 ? time_after_day(value, day) : std::nullopt;
  if (!time) holdings.add(Loss::header, Holding::Form::set, key, value, Holding::Part::words);
  if (day.day > 0)
    holdings.add(Loss::header, Holding::Form::set, key,
                 fmt::format("{:04}/{:02}/{:02}{}", day.year, day.month, day.day, time.value_or("")),
                 time ? Holding::Part::whole : Holding::Part::meaning_of_words);
}

void add_shogi_header(const Record& record, const Property& header, Holdings& holdings) {
  std::string_view key = header.key;
  for (const auto& [other, usual] :
       {std::pair{"下手", "先手"}, {"上手", "後手"}, {"対局日", "開始日時"}, {"終了日", "終了日時"}}) {
    if (key == other) key = usual;
  }
  // A header is one line, with `\n` for a line break.
  std::string value;
  std::string_view line;
  for (Lines lines{trim(header.value)}; lines.next(line);) value.append(value.empty() ? "" : "\\n").append(line);
  const bool is_shown_by_start =
      key == "手合割" && (is_one_of(value, {"平手", "平手戦", "その他"}) ||
                          (record.shogi.handicap != nullptr && shogi::handicap_named(value) == record.shogi.handicap));
  if (is_shown_by_start || (value.empty() && !key.starts_with("盤面"))) return;
  if (key == "開始日時" || key == "終了日時") return add_time_header(key, value, holdings);
  holdings.add(Loss::header, Holding::Form::list, key, std::move(value));
}

}  // namespace

void add_shogi_holdings(const Record& record, Properties properties, std::string_view text_key, Holdings& holdings) {
  for (const Property* property : properties) {
    const std::string_view value = property->value;
    switch (property->kind) {
      case PropertyKind::field: add_shogi_header(record, *property, holdings); break;
      // In KIF, a blank in front keeps 81Dojo's closing words from ending the game.
      case PropertyKind::comment:
        holdings.add_text(Loss::comment, text_key, value.ends_with("にて終局") ? trim_start(value) : value);
        break;
      case PropertyKind::bookmark: holdings.add_text(Loss::bookmark, text_key, trim(value)); break;
      case PropertyKind::remark:
        if (!trim(value).empty() && !shogi::declares_the_format(value))
          holdings.add_text(shogi::names_the_program(value) ? Loss::program_note : Loss::remark, text_key, trim(value));
        break;
      case PropertyKind::ending_word:
        if (record.shogi.tree[property->node].step.stop.ending == Ending::other || trim(value) == "封じ手")
          holdings.add(Loss::ending, Holding::Form::set, "word", std::string{trim(value)});
        break;
    }
  }
}

}  // namespace kifu
