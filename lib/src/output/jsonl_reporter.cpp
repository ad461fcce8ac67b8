#include <array>

#include "output/reporter.hpp"
#include "output/rows.hpp"

namespace kifu {
namespace {

class JsonlReporter final : public Reporter {
 public:
  explicit JsonlReporter(Language language) : language_{language} {}

  void add(const CheckedGame& game, std::string& out) override {
    constexpr std::array<std::string_view, 12> keys{"path", "index",    "line",    "column",   "move",  "variation",
                                                    "rule", "severity", "message", "position", "hints", "fixable"};
    for (const Diagnostic& diagnostic : game.diagnostics) {
      const Finding& finding = diagnostic.finding;
      const std::string hints = hints_of(diagnostic);
      const std::array<Value, keys.size()> values{text_value(game.path),
                                                  number_value(game.index),
                                                  number_value(diagnostic.begin.line),
                                                  number_value(diagnostic.begin.column),
                                                  number_value(finding.move),
                                                  number_value(finding.variation),
                                                  rule_of(finding.rule).id,
                                                  name_of(diagnostic.severity),
                                                  text_value(finding.message.in(language_)),
                                                  text_value(finding.position),
                                                  RawJson{hints},
                                                  RawJson{diagnostic.is_fixable ? "true" : "false"}};
      append_json_line(out, keys, values);
    }
  }

 private:
  std::string hints_of(const Diagnostic& diagnostic) const {
    JsonList list;
    for (const auto& [hint, line, message] : diagnostic.hints) {
      list.add(fmt::format(R"({{"move":{},"play":"{}","line":{},"kind":"{}","message":{}}})", hint.move, hint.play,
                           line, name_of(hint.kind), json_string(message.in(language_))));
    }
    return list.text();
  }

  Language language_;
};

}  // namespace

std::unique_ptr<Reporter> jsonl_reporter(Language language) { return std::make_unique<JsonlReporter>(language); }

std::string statistics_as_jsonl(const Ledger& ledger) {
  constexpr std::array<std::string_view, 5> keys{"rule", "severity", "findings", "games", "fixable"};
  std::string text;
  for (const auto& [rule, tally] : ledger.by_rule()) {
    const std::array<Value, keys.size()> values{rule_of(rule).id, name_of(tally.severity), number_value(tally.findings),
                                                number_value(tally.games), number_value(tally.fixable)};
    append_json_line(text, keys, values);
  }
  return text;
}

}  // namespace kifu
