#include <gtest/gtest.h>

#include "base/strings.hpp"
#include "support/files.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using Docs = Sandbox;

/// What stands between each fence of that language and its end.
Strings blocks_of(const std::string& page, const std::string& language) {
  const std::string text = read_file(project_path(page));
  Strings blocks;
  for (std::size_t at = text.find("```" + language); at != npos; at = text.find("```" + language, at)) {
    at = text.find('\n', at) + 1;
    blocks.push_back(text.substr(at, text.find("```", at) - at));
  }
  EXPECT_FALSE(blocks.empty()) << page;
  return blocks;
}

TEST_F(Docs, ShowWhatTheToolsPrint) {
  for (const char* page : {"README.md", "README.ja.md", "docs/lint.md"}) {
    for (const std::string& block : blocks_of(page, "console")) {
      std::string_view shown = block;
      const std::string command{take_field(shown, '\n').substr(2)};
      EXPECT_EQ(trim_end(run("cd \"$SAMPLES/..\" && " + command).out), trim_end(shown)) << page;
    }
  }
}

TEST_F(Docs, HavePathsThatWork) { EXPECT_EQ(run_manual("docs/start.md").size(), 10U); }
TEST_F(Docs, HaveJapanesePathsThatWork) { EXPECT_EQ(run_manual("docs/start.ja.md").size(), 6U); }

TEST_F(Docs, ShowTheExamplesThatAreBuilt) {
  const std::string page = read_file(project_path("docs/library.md"));
  for (const std::string name : {"example", "study", "build"})
    EXPECT_TRUE(contains(page, read_file(project_path("tests/package/" + name + "_main.cpp")))) << name;
}

TEST_F(Docs, ShowAConfigurationThatWorks) {
  write("kifu.toml", blocks_of("docs/ci.md", "toml").at(0));
  write("a.sgf", "(;B[pd];W[dp];B[pp];B[dd])");
  EXPECT_EQ(run("kifu-lint --format jsonl a.sgf").column("severity"), Strings{"error"});
}

}  // namespace
}  // namespace kifu::testing
