#include "output/rules_output.hpp"

#include <fmt/format.h>

#include <array>

#include "output/markup.hpp"
#include "output/rows.hpp"
#include "text/display.hpp"
#include "text/scanner.hpp"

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
  for (const Rule& rule : all_rules()) {
    text += fmt::format("{:<19} {:<8} {:<6} {}{}\n", rule.id, name_of(rule.severity), rule.games, rule.summary,
                        rule.on_by_default ? "" : " Off by default.");
  }
  return text;
}

std::string list_rules_as_jsonl() {
  constexpr std::array<std::string_view, 5> keys{"rule", "severity", "game", "default", "summary"};
  std::string text;
  for (const Rule& rule : all_rules()) {
    const std::array<Value, keys.size()> values{rule.id, name_of(rule.severity), rule.games,
                                                RawJson{rule.on_by_default ? "true" : "false"}, rule.summary};
    append_json_line(text, keys, values);
  }
  return text;
}

std::string explain(const Rule& rule) {
  std::string text =
      fmt::format("{} ({}{}; {})\n\n{}\n\n{}\n\nExample:\n\n", rule.id, name_of(rule.severity),
                  rule.on_by_default ? "" : ", off by default", rule.games == "both" ? "go and shogi" : rule.games,
                  wrapped(rule.summary), wrapped(rule.explanation));
  for (std::string_view lines = rule.example; !lines.empty();) text += fmt::format("    {}\n", take_field(lines, '\n'));
  return text + fmt::format("\n{}\n", wrapped(fmt::format("What to do: {}", rule.advice)));
}

std::string explain_in_markdown(const Rule& rule) {
  const auto paragraph = [](const std::string& text) { return wrapped(markdown_text(text), 120); };
  return fmt::format("{}\n\n{}\n{}\n", paragraph(fmt::format("{} {}", rule.summary, rule.explanation)),
                     markdown_block(std::string{rule.example} + '\n'),
                     paragraph(fmt::format("What to do: {}", rule.advice)));
}

std::string list_rules_as_markdown() {
  std::string text =
      "# Rules\n\nMade by `kifu-lint --list-rules --format markdown`. `sample_records/faulty` has a file that draws "
      "each rule.\n\n"
      "| rule | severity | game | finds |\n| --- | --- | --- | --- |\n";
  for (const Rule& rule : all_rules())
    text += fmt::format("| [{0}](#{0}) | {1}{2} | {3} | {4} |\n", rule.id, name_of(rule.severity),
                        rule.on_by_default ? "" : ", off by default", rule.games, rule.summary);
  for (const Rule& rule : all_rules()) text += fmt::format("\n## {}\n\n{}", rule.id, explain_in_markdown(rule));
  return text;
}

}  // namespace kifu
