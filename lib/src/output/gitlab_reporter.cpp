#include <array>
#include <utility>

#include "output/annotation.hpp"
#include "output/reporter.hpp"
#include "output/rows.hpp"
#include "text/display.hpp"

namespace kifu {
namespace {

class GitlabReporter final : public Reporter {
 public:
  explicit GitlabReporter(Language language) : language_{language} {}

  Audience audience() const override { return Audience::ci_service; }

  void add(const CheckedGame& game, std::string& out) override {
    constexpr std::array<std::string_view, 3> severities{"info", "minor", "major"};
    for (const Annotation& annotation : annotations_of(game, language_)) {
      out += std::exchange(has_begun_, true) ? ",\n" : "[";
      out += fmt::format(R"({{"description":{},"check_name":"{}","fingerprint":"{}","severity":"{}",)"
                         R"("location":{{"path":{},"lines":{{"begin":{}}}}}}})",
                         json_string(annotation.message), annotation.rule, annotation.fingerprint,
                         severities.at(static_cast<std::size_t>(annotation.severity)),
                         json_string(escape_invalid_utf8(annotation.file)), annotation.begin.line);
    }
  }

  std::uint64_t finish(std::string& out) override {
    out += has_begun_ ? "]\n" : "[]\n";
    return 0;
  }

 private:
  Language language_;
  bool has_begun_ = false;
};

}  // namespace

std::unique_ptr<Reporter> gitlab_reporter(Language language) { return std::make_unique<GitlabReporter>(language); }

}  // namespace kifu
