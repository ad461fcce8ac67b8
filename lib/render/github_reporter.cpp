#include "base/display.hpp"
#include "render/annotation.hpp"
#include "render/reporter.hpp"

namespace kifu {
namespace {

std::string command_escaped(std::string_view text, std::string_view reserved) {
  std::string escaped;
  for (const char c : text)
    escaped += contains(reserved, {&c, 1}) ? fmt::format("%{:02X}", byte_of(c)) : std::string{c};
  return escaped;
}

/// The runner cuts a longer message.
constexpr int most_message_characters = 4096;

class GithubReporter final : public Reporter {
 public:
  explicit GithubReporter(Language language) : language_{language} {}

  Audience audience() const override { return Audience::ci_service; }

  void add(const CheckedGame& game, std::string& out) override {
    for (const Annotation& annotation : annotations_of(game, language_)) {
      const auto& [begin, end] = std::pair{annotation.begin, annotation.end};
      // Columns count only within one line.
      const std::string columns =
          begin.line == end.line ? fmt::format(",col={},endColumn={}", begin.column, end.column) : "";
      out += fmt::format("::{} file={},line={},endLine={}{},title={}::{}\n",
                         annotation.severity == Severity::note ? "notice" : name_of(annotation.severity),
                         command_escaped(printable(escape_invalid_utf8(annotation.file)), "%:,"), begin.line, end.line,
                         columns, annotation.rule,
                         command_escaped(first_characters(annotation.message, most_message_characters), "%\r\n"));
    }
  }

 private:
  Language language_;
};

}  // namespace

std::unique_ptr<Reporter> github_reporter(Language language) { return std::make_unique<GithubReporter>(language); }

}  // namespace kifu
