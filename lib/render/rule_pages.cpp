#include "render/rule_pages.hpp"

#include <fmt/format.h>

#include "base/display.hpp"
#include "base/json.hpp"
#include "base/scanner.hpp"
#include "render/labels.hpp"
#include "render/markup.hpp"

namespace kifu {
namespace {

std::string wrapped(std::string_view text, std::size_t width = 78) {
  std::string result;
  std::size_t used = 0;
  for (Scanner scanner{text}; !scanner.done();) {
    const std::string_view word = scanner.word();
    const std::size_t length = display_width(word);
    if (used > 0) result += used + 1 + length > width ? '\n' : ' ';
    used = result.empty() || result.back() == '\n' ? length : used + 1 + length;
    result += word;
  }
  return result;
}

/// Japanese has no blanks to break at, so the terminal is left to do it.
std::string paragraph_in(Language language, std::string_view text) {
  return language == Language::japanese ? std::string{text} : wrapped(text);
}

Words words_for_games(Games games, const Words& both) {
  return games == Games::both ? both : words_for(games == Games::go ? GameKind::go : GameKind::shogi);
}

}  // namespace

std::string list_rules_as_text(Language language) {
  std::string text;
  for (const Rule* rule : all_rules()) {
    text += fmt::format("{:<19} {:<8} {:<6} {}{}\n", rule->id, label::of(rule->severity).in(language),
                        words_for_games(rule->games, {"both", "共通"}).in(language),
                        say_in(language, {"{}", "{1}: {0}"}, rule->summary_in(language), rule->japanese.name),
                        rule->on_by_default ? "" : Words{" Off by default.", "既定では無効です。"}.in(language));
  }
  return text;
}

std::string list_rules_as_jsonl() {
  return json_of([](JsonWriter& json) {
    for (const Rule* rule : all_rules()) {
      json.open_object().member("rule", rule->id).member("severity", name_of(rule->severity));
      json.member("game", name_of(rule->games)).member("default", rule->on_by_default).member("summary", rule->summary);
      json.close_object().end_line();
    }
  });
}

std::string explain(const Rule* rule, Language language) {
  std::string text = say_in(
      language, {"{} ({}{}; {})\n\n{}\n\n{}\n\nExample:\n\n", "{}: {}{}、{}\n\n{}\n\n{}\n\n例:\n\n"},
      label::name_of(*rule, language), label::of(rule->severity),
      rule->on_by_default ? Words{"", ""} : Words{", off by default", "、既定では無効"},
      words_for_games(rule->games, {"go and shogi", "囲碁と将棋"}), paragraph_in(language, rule->summary_in(language)),
      paragraph_in(language, rule->explanation_in(language)));
  for (std::string_view lines = rule->example; !lines.empty();) {
    std::string_view line = take_field(lines, '\n');
    // The remark beside an example is in English.
    if (const std::size_t remark = line.find("    ("); language == Language::japanese && remark != npos)
      line = line.substr(0, remark);
    text += fmt::format("    {}\n", line);
  }
  return text + '\n' + paragraph_in(language, say_in(language, {"What to do: {}", "対処: {}"}, rule->advice)) + '\n';
}

std::string explain_in_markdown(const Rule* rule) {
  const auto paragraph = [](const std::string& text) { return wrapped(markdown_text(text), 120); };
  return fmt::format("{}\n\n{}\n{}\n", paragraph(fmt::format("{} {}", rule->summary, rule->explanation)),
                     markdown_block(std::string{rule->example} + '\n'),
                     paragraph(fmt::format("What to do: {}", rule->advice.english)));
}

std::string list_rules_as_markdown() {
  std::string text =
      "# Rules\n\nMade by `kifu-lint --list-rules --format markdown`. `sample_records/faulty` has a file that breaks "
      "each rule.\n\n"
      "| rule | severity | game | finds |\n| --- | --- | --- | --- |\n";
  for (const Rule* rule : all_rules())
    text += fmt::format("| [{0}](#{0}) | {1}{2} | {3} | {4} |\n", rule->id, name_of(rule->severity),
                        rule->on_by_default ? "" : ", off by default", name_of(rule->games), rule->summary);
  for (const Rule* rule : all_rules()) text += fmt::format("\n## {}\n\n{}", rule->id, explain_in_markdown(rule));
  return text;
}

}  // namespace kifu
