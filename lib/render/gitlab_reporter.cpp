#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "base/display.hpp"
#include "base/json.hpp"
#include "render/annotation.hpp"
#include "render/reporter.hpp"

namespace kifu {
namespace {

class GitlabReporter final : public Reporter {
 public:
  explicit GitlabReporter(Language language) : language_{language} { json_.open_array(); }

  Audience audience() const override { return Audience::ci_service; }

  void add(const CheckedGame& game, std::string& out) override {
    constexpr std::array<std::string_view, 3> severities{"info", "minor", "major"};
    for (const Annotation& annotation : annotations_of(game, language_)) {
      json_.break_line().open_object().member("description", annotation.message);
      json_.member("check_name", annotation.rule).member("fingerprint", annotation.fingerprint);
      json_.member("severity", severities.at(static_cast<std::size_t>(annotation.severity)));
      json_.open_object("location").member("path", escape_invalid_utf8(annotation.file));
      json_.open_object("lines").member("begin", annotation.begin.line).close_object().close_object().close_object();
      out += std::exchange(text_, {});
    }
  }

  std::uint64_t finish(std::string& out) override {
    json_.close_array().end_line();
    out += text_;
    return 0;
  }

 private:
  Language language_;
  std::string text_;
  JsonWriter json_{text_};
};

}  // namespace

std::unique_ptr<Reporter> gitlab_reporter(Language language) { return std::make_unique<GitlabReporter>(language); }

}  // namespace kifu
