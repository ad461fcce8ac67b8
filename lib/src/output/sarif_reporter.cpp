#include <algorithm>
#include <array>

#include "kifu/version.hpp"
#include "output/annotation.hpp"
#include "output/markup.hpp"
#include "output/reporter.hpp"
#include "output/rows.hpp"
#include "output/rules_output.hpp"
#include "text/display.hpp"

namespace kifu {
namespace {

/// GitHub rejects a run with more.
constexpr std::size_t most_results = 25'000;

/// In a message, braces mark placeholders and brackets mark links.
std::string sarif_message(std::string_view text) {
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '{' || c == '}') escaped += c;
    if (c == ']' && text.substr(at + 1).starts_with('(')) escaped += '\\';
    escaped += c;
  }
  return fmt::format(R"({{"text":{}}})", json_string(escaped));
}

std::string sarif_rules() {
  JsonList rules{",\n"};
  for (const Rule& rule : all_rules()) {
    rules.add(
        fmt::format(R"({{"id":"{}","shortDescription":{},"fullDescription":{},"help":{{"text":{},"markdown":{}}},)"
                    R"("defaultConfiguration":{{"level":"{}","enabled":{}}}}})",
                    rule.id, sarif_message(rule.summary), sarif_message(rule.explanation), json_string(rule.advice),
                    json_string(explain_in_markdown(rule)), name_of(rule.severity), rule.on_by_default));
  }
  return rules.text();
}

class SarifReporter final : public Reporter {
 public:
  explicit SarifReporter(Language language) : language_{language} {}

  Audience audience() const override { return Audience::ci_service; }

  void add(const CheckedGame& game, std::string& /*out*/) override {
    for (const Annotation& annotation : annotations_of(game, language_)) {
      auto& results = results_.at(static_cast<std::size_t>(annotation.severity));
      if (results.size() < most_results) results.emplace_back(count_, result_of(annotation));
      ++count_;
    }
  }

  void add_unreadable(const std::string& path, const std::string& reason) override {
    has_failed_ = true;
    notifications_.add(fmt::format(R"({{"level":"error","message":{}}})",
                                   sarif_message(fmt::format("cannot read {}: {}", printable(path), reason))));
  }

  std::uint64_t finish(std::string& out) override {
    std::vector<Result> kept;
    for (std::size_t level = results_.size(); level-- > 0;) {
      results_[level].resize(std::min(results_[level].size(), most_results - kept.size()));
      std::ranges::move(results_[level], std::back_inserter(kept));
    }
    std::ranges::sort(kept);
    JsonList results{",\n"};
    for (const Result& result : kept) results.add(result.second);
    const std::uint64_t left_out = count_ - kept.size();
    if (left_out > 0)
      notifications_.add(fmt::format(
          R"({{"level":"warning","message":{{"text":"The {} least severe results are left out."}}}})", left_out));
    out += fmt::format(
        R"({{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{{)"
        R"("tool":{{"driver":{{"name":"kifu-lint","version":"{}","rules":{}}}}},"columnKind":"unicodeCodePoints",)"
        R"("invocations":[{{"executionSuccessful":{},"toolExecutionNotifications":{}}}],"results":{}}}]}})"
        "\n",
        version(), sarif_rules(), !has_failed_, notifications_.text(), results.text());
    return left_out;
  }

 private:
  /// Its place in the run, and its JSON.
  using Result = std::pair<std::uint64_t, std::string>;

  static std::string result_of(const Annotation& annotation) {
    const std::string uri = percent_encoded(annotation.file);
    return fmt::format(
        R"({{"ruleId":"{}","level":"{}","message":{},"locations":[{{"physicalLocation":{{)"
        R"("artifactLocation":{{"uri":"{}"}},"region":{{"startLine":{},"startColumn":{},"endLine":{},"endColumn":{}}}}}}}],)"
        R"("partialFingerprints":{{"kifu/v1":"{}"}}}})",
        annotation.rule, name_of(annotation.severity), sarif_message(annotation.message), uri, annotation.begin.line,
        annotation.begin.column, annotation.end.line, annotation.end.column, annotation.fingerprint);
  }

  Language language_;
  /// By severity, so that the limit drops the least severe.
  std::array<std::vector<Result>, 3> results_;
  std::uint64_t count_ = 0;
  JsonList notifications_;
  bool has_failed_ = false;
};

}  // namespace

std::unique_ptr<Reporter> sarif_reporter(Language language) { return std::make_unique<SarifReporter>(language); }

}  // namespace kifu
