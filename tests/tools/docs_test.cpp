#include <gtest/gtest.h>

#include "base/strings.hpp"
#include "support/files.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using Docs = Sandbox;

/// What stands between the first fence of that language and its end.
std::string block_of(const std::string& page, const std::string& language) {
  const std::string text = read_file(project_path(page));
  const std::size_t begin = text.find('\n', text.find("```" + language)) + 1;
  return text.substr(begin, text.find("```", begin) - begin);
}

TEST_F(Docs, ShowWhatTheToolsPrint) {
  for (const char* page : {"README.md", "README.ja.md"}) {
    const std::string block = block_of(page, "console");
    std::string_view shown = block;
    const std::string command{take_field(shown, '\n').substr(2)};
    EXPECT_EQ(trim_end(run("cd \"$SAMPLES/..\" && " + command).out), trim_end(shown)) << page;
  }
}

TEST_F(Docs, ShowTheExamplesThatAreBuilt) {
  const std::string page = read_file(project_path("docs/library.md"));
  for (const std::string name : {"example", "study", "build"})
    EXPECT_TRUE(contains(page, read_file(project_path("tests/package/" + name + "_main.cpp")))) << name;
}

TEST_F(Docs, ShowAConfigurationThatWorks) {
  write("kifu.toml", block_of("docs/ci.md", "toml"));
  write("a.sgf", "(;B[pd];W[dp];B[pp];B[dd])");
  EXPECT_EQ(run("kifu-lint --format jsonl a.sgf").column("severity"), Strings{"error"});
}

}  // namespace
}  // namespace kifu::testing
