#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/display.hpp"
#include "base/json.hpp"
#include "base/release.hpp"
#include "render/annotation.hpp"
#include "render/markup.hpp"
#include "render/reporter.hpp"
#include "render/rule_pages.hpp"

namespace kifu {
namespace {

/// GitHub rejects a run with more.
constexpr std::size_t most_results = 25'000;

/// In a message, braces mark placeholders and brackets mark links.
void write_message(JsonWriter& json, std::string_view key, std::string_view text) {
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '{' || c == '}') escaped += c;
    if (c == ']' && text.substr(at + 1).starts_with('(')) escaped += '\\';
    escaped += c;
  }
  json.open_object(key).member("text", escaped).close_object();
}

void write_tool(JsonWriter& json) {
  json.open_object("tool").open_object("driver").member("name", "kifu-lint").member("version", release_version());
  json.open_array("rules");
  for (const Rule* rule : all_rules()) {
    json.break_line().open_object().member("id", rule->id);
    write_message(json, "shortDescription", rule->summary);
    write_message(json, "fullDescription", rule->explanation);
    json.open_object("help")
        .member("text", rule->advice.english)
        .member("markdown", explain_in_markdown(rule))
        .close_object();
    json.open_object("defaultConfiguration").member("level", name_of(rule->severity));
    json.member("enabled", rule->on_by_default).close_object().close_object();
  }
  json.close_array().close_object().close_object();
}

void write_result(JsonWriter& json, const Annotation& annotation) {
  json.break_line().open_object().member("ruleId", annotation.rule).member("level", name_of(annotation.severity));
  write_message(json, "message", annotation.message);
  json.open_array("locations").open_object().open_object("physicalLocation");
  json.open_object("artifactLocation").member("uri", percent_encoded(annotation.file)).close_object();
  json.open_object("region").member("startLine", annotation.begin.line).member("startColumn", annotation.begin.column);
  json.member("endLine", annotation.end.line).member("endColumn", annotation.end.column).close_object();
  json.close_object().close_object().close_array();
  // GitHub reads only the second, and would otherwise make it from the line, which many findings of an SGF share.
  json.open_object("partialFingerprints").member("kifu/v1", annotation.fingerprint);
  json.member("primaryLocationLineHash", annotation.fingerprint.substr(0, 16) + ":1").close_object().close_object();
}

class SarifReporter final : public Reporter {
 public:
  explicit SarifReporter(Language language) : language_{language} {}

  Audience audience() const override { return Audience::ci_service; }

  void add(const CheckedGame& game, std::string& /*out*/) override {
    for (Annotation& annotation : annotations_of(game, language_)) {
      auto& results = results_.at(static_cast<std::size_t>(annotation.severity));
      if (results.size() < most_results) results.emplace_back(count_, std::move(annotation));
      ++count_;
    }
  }

  void add_unreadable(const std::string& path, const std::string& reason) override {
    failures_.push_back(fmt::format("cannot read {}: {}", printable(path), reason));
  }

  std::uint64_t finish(std::string& out) override {
    std::vector<NumberedResult> kept;
    for (std::size_t level = results_.size(); level-- > 0;) {
      results_[level].resize(std::min(results_[level].size(), most_results - kept.size()));
      std::ranges::move(results_[level], std::back_inserter(kept));
    }
    std::ranges::sort(kept, {}, &NumberedResult::first);
    const std::uint64_t left_out = count_ - kept.size();

    JsonWriter json{out};
    json.open_object().member("$schema", "https://json.schemastore.org/sarif-2.1.0.json").member("version", "2.1.0");
    json.open_array("runs").open_object();
    write_tool(json);
    json.member("columnKind", "unicodeCodePoints");
    write_invocation(json, left_out);
    json.open_array("results");
    for (const NumberedResult& result : kept) write_result(json, result.second);
    json.close_array().close_object().close_array().close_object().end_line();
    return left_out;
  }

 private:
  /// With its place in the run.
  using NumberedResult = std::pair<std::uint64_t, Annotation>;

  void write_invocation(JsonWriter& json, std::uint64_t left_out) const {
    const auto notify = [&json](std::string_view level, std::string_view text) {
      write_message(json.open_object().member("level", level), "message", text);
      json.close_object();
    };
    // GitHub throws away every result of a run that was not successful. The exit status tells of unreadable paths.
    json.open_array("invocations").open_object().member("executionSuccessful", true);
    json.open_array("toolExecutionNotifications");
    for (const std::string& failure : failures_) notify("error", failure);
    if (left_out > 0) notify("warning", fmt::format("The {} least severe results are left out.", left_out));
    json.close_array().close_object().close_array();
  }

  Language language_;
  /// By severity, so that the limit drops the least severe.
  std::array<std::vector<NumberedResult>, 3> results_;
  std::uint64_t count_ = 0;
  std::vector<std::string> failures_;
};

}  // namespace

std::unique_ptr<Reporter> sarif_reporter(Language language) { return std::make_unique<SarifReporter>(language); }

}  // namespace kifu
