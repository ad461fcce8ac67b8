#include <memory>
#include <string>

#include "base/json.hpp"
#include "render/reporter.hpp"

namespace kifu {
namespace {

class JsonlReporter final : public Reporter {
 public:
  explicit JsonlReporter(Language language) : language_{language} {}

  void add(const CheckedGame& game, std::string& out) override {
    JsonWriter json{out};
    for (const Diagnostic& diagnostic : game.diagnostics) {
      const Finding& finding = diagnostic.finding;
      json.open_object().member("path", game.path).member("index", game.index);
      json.member("line", diagnostic.begin.line).member("column", diagnostic.begin.column);
      json.member("move", finding.move).member("variation", finding.variation);
      json.member("rule", finding.rule->id).member("severity", name_of(diagnostic.severity));
      json.member("message", finding.message_in(language_));
      json.member("position", text_of(finding.position));
      json.open_array("hints");
      for (const auto& [hint, line, message] : diagnostic.hints) {
        json.open_object().member("move", hint.move).member("play", hint.play).member("line", line);
        json.member("kind", name_of(hint.kind)).member("message", message.in(language_)).close_object();
      }
      json.close_array().member("fixable", diagnostic.is_fixable).close_object().end_line();
    }
  }

 private:
  Language language_;
};

}  // namespace

std::unique_ptr<Reporter> jsonl_reporter(Language language) { return std::make_unique<JsonlReporter>(language); }

std::string statistics_as_jsonl(const FindingCounts& counts) {
  return json_of([&](JsonWriter& json) {
    for (const auto& [rule, tally] : counts.by_rule()) {
      json.open_object().member("rule", rule->id).member("severity", name_of(tally.severity));
      json.member("findings", tally.findings).member("games", tally.games).member("fixable", tally.fixable);
      json.close_object().end_line();
    }
  });
}

}  // namespace kifu
