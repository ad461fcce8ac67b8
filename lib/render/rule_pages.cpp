#include "render/rule_pages.hpp"

#include <fmt/format.h>

#include <array>

#include "base/display.hpp"
#include "base/json.hpp"
#include "base/scanner.hpp"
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

}  // namespace

std::string list_rules_as_text() {
  std::string text;
  for (const Rule* rule : all_rules()) {
    text += fmt::format("{:<19} {:<8} {:<6} {}{}\n", rule->id, name_of(rule->severity), name_of(rule->games),
                        rule->summary, rule->on_by_default ? "" : " Off by default.");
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

std::string explain(const Rule* rule) {
  std::string text = fmt::format("{} ({}{}; {})\n\n{}\n\n{}\n\nExample:\n\n", rule->id, name_of(rule->severity),
                                 rule->on_by_default ? "" : ", off by default",
                                 rule->games == Games::both ? "go and shogi" : name_of(rule->games),
                                 wrapped(rule->summary), wrapped(rule->explanation));
  for (std::string_view lines = rule->example; !lines.empty();)
    text += fmt::format("    {}\n", take_field(lines, '\n'));
  return text + fmt::format("\n{}\n", wrapped(fmt::format("What to do: {}", rule->advice.english)));
}

std::string explain_in_markdown(const Rule* rule) {
  const auto paragraph = [](const std::string& text) { return wrapped(markdown_text(text), 120); };
  return fmt::format("{}\n\n{}\n{}\n", paragraph(fmt::format("{} {}", rule->summary, rule->explanation)),
                     markdown_block(std::string{rule->example} + '\n'),
                     paragraph(fmt::format("What to do: {}", rule->advice.english)));
}

std::string list_rules_as_markdown() {
  std::string text =
      "# Rules\n\nMade by `kifu-lint --list-rules --format markdown`. `sample_records/faulty` has a file that draws "
      "each rule.\n\n"
      "| rule | severity | game | finds |\n| --- | --- | --- | --- |\n";
  for (const Rule* rule : all_rules())
    text += fmt::format("| [{0}](#{0}) | {1}{2} | {3} | {4} |\n", rule->id, name_of(rule->severity),
                        rule->on_by_default ? "" : ", off by default", name_of(rule->games), rule->summary);
  for (const Rule* rule : all_rules()) text += fmt::format("\n## {}\n\n{}", rule->id, explain_in_markdown(rule));
  return text;
}

}  // namespace kifu
