#include <algorithm>

#include "render/headline.hpp"
#include "render/labels.hpp"
#include "render/markup.hpp"
#include "render/reporter.hpp"

namespace kifu {
namespace {

class JunitReporter final : public Reporter {
 public:
  JunitReporter(Language language, Severity failing) : style_{false, language}, failing_{failing} {}

  Audience audience() const override { return Audience::anyone; }
  bool lists_clean_games() const override { return true; }

  void add(const CheckedGame& game, std::string& /*out*/) override {
    std::string lines;
    for (const Diagnostic& diagnostic : game.diagnostics) {
      append_headline(lines, game.shown_path, diagnostic.finding, diagnostic.begin, style_, diagnostic.severity);
      for (const LocatedHint& hint : diagnostic.hints)
        lines += fmt::format("  {}: {}\n", label::help.in(style_.language), hint.message.in(style_.language));
      lines += fmt::format("  {}: {}\n", label::what_to_do.in(style_.language),
                           label::advice_on(*diagnostic.finding.rule).in(style_.language));
    }
    std::string body;
    if (std::ranges::any_of(game.diagnostics,
                            [this](const Diagnostic& diagnostic) { return diagnostic.severity >= failing_; })) {
      ++failures_;
      body = fmt::format(R"(<failure message="{}">{}</failure>)",
                         cases_of(game.diagnostics.size(), label::finding).in(style_.language), xml_lines(lines));
    } else if (!lines.empty()) {
      body = fmt::format("<system-out>{}</system-out>", xml_lines(lines));
    }
    add_case(game.shown_path, game.index, body);
  }

  void add_unreadable(const std::string& path, const std::string& reason) override {
    ++errors_;
    add_case(path, 0, fmt::format(R"(<error message="cannot be read">{}</error>)", xml_text(reason)));
  }

  std::uint64_t finish(std::string& out) override {
    out += fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
        "<testsuite name=\"kifu-lint\" tests=\"{}\" failures=\"{}\" errors=\"{}\">\n{}</testsuite>\n</testsuites>\n",
        tests_, failures_, errors_, cases_);
    return 0;
  }

 private:
  /// GitLab keeps only the first of the cases that share a name, so the path is part of it.
  void add_case(const std::string& path, std::uint64_t index, const std::string& body) {
    ++tests_;
    cases_ += fmt::format(R"(<testcase classname="{0}" name="{0}{1}" file="{0}" time="0">{2}</testcase>)"
                          "\n",
                          xml_text(path), index > 0 ? fmt::format(" game {}", index) : "", body);
  }

  Style style_;
  Severity failing_;
  std::string cases_;
  std::uint64_t tests_ = 0;
  std::uint64_t failures_ = 0;
  std::uint64_t errors_ = 0;
};

}  // namespace

std::unique_ptr<Reporter> junit_reporter(Language language, Severity failing) {
  return std::make_unique<JunitReporter>(language, failing);
}

}  // namespace kifu
