#include "render/check_answers.hpp"

#include <fmt/ranges.h>

#include "base/display.hpp"
#include "record/rules/words.hpp"
#include "render/labels.hpp"
#include "render/text_board.hpp"

namespace kifu {
namespace {

std::string defects_as_json(const ProblemCheck& check, bool faults) {
  std::string text;
  JsonWriter json{text};
  json.open_array();
  for (const Defect& defect : check.defects) {
    if (is_fatal(defect.kind) != faults) continue;
    json.open_object()
        .member("kind", words_for(defect.kind).english)
        .member("move", defect.finding.move)
        .open_array("line");
    for (const std::string& move : defect.line) json.value(move);
    json.close_array().close_object();
  }
  json.close_array();
  return text;
}

/// `cook 1 G*2c 2b1a; leftover 5 G*2b`
std::string defects_as_field(const ProblemCheck& check, bool faults) {
  std::vector<std::string> parts;
  for (const Defect& defect : check.defects) {
    if (is_fatal(defect.kind) == faults)
      parts.push_back(fmt::format("{} {} {}", words_for(defect.kind).english, defect.finding.move.value_or(0),
                                  fmt::join(defect.line, " ")));
  }
  return fmt::format("{}", fmt::join(parts, "; "));
}

void add_check_as_text(const AnswerSheet& sheet, const ProblemCheck& check) {
  sheet.add_title(verdict_in_words(check, check.unchecked ? words_for(*check.unchecked) : Words{"", ""}));
  for (const Defect& defect : check.defects) {
    sheet.add_lines({defect_in_words(defect, sheet.style.language)});
    if (is_fatal(defect.kind))
      sheet.add_lines(draw_position(defect.finding.position, defect.finding.marks, Severity::warning, sheet.style));
  }
}

}  // namespace

Phrase verdict_in_words(const ProblemCheck& check, const Words& why_unchecked) {
  Phrase title = say(check.unchecked ? Words{"not checked", "未検査"} : Words{"sound", "完全"});
  if (check.has_fault()) title = {"unsound", "不完全"};
  if (check.length) title.append(msg::list_comma, say({"a mate in {}", "{}手詰"}, *check.length));
  if (check.unchecked)
    title.append(msg::next_clause,
                 say(check.has_fault() ? Wording<1>{"there may be more, since {}", "ほかにもあるかもしれません（{}）"}
                                       : Wording<1>{"{}", "{}"},
                     why_unchecked));
  return title;
}

std::string defect_in_words(const Defect& defect, Language language) {
  const std::string kind = language == Language::japanese ? "" : fmt::format(" [{}]", words_for(defect.kind).english);
  return say_in(language, {"{}{} at move {}: {}", "{0}{1}（{2}手目） {3}"},
                is_fatal(defect.kind) ? Words{"fault", "欠陥"} : Words{"flaw", "キズ"}, kind,
                defect.finding.move.value_or(0), defect.finding.message_in(language));
}

void add_check(const AnswerSheet& sheet, const ProblemCheck& check) {
  if (sheet.format == RowFormat::text) return add_check_as_text(sheet, check);
  const std::optional<std::string_view> reason =
      check.unchecked ? std::optional{name_of(*check.unchecked)} : std::nullopt;
  const auto add_row = [&](const auto& faults, const auto& flaws) {
    sheet.add_row(check_keys, check.verdict(), check.length, faults, flaws, reason, sheet.variation, check.nodes);
  };
  if (sheet.format == RowFormat::csv) return add_row(defects_as_field(check, true), defects_as_field(check, false));
  add_row(RawJson{defects_as_json(check, true)}, RawJson{defects_as_json(check, false)});
}

}  // namespace kifu
