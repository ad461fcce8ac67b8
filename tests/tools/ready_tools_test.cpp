#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;

/// How the action and the hook get their tools. Packages and builds hold a script that says which one it is, and then
/// runs the real tool.
class ReadyTools : public Sandbox {
 protected:
  void SetUp() override {
    write("bad.sgf", bad_sgf);
    write("make-tools", R"sh(mkdir -p "$2"
for tool in kifu-lint kifu-report; do
  printf '#!/bin/sh\necho "from %s" >&2\nexec "%s" "$@"\n' "$1" "$(command -v $tool)" >"$2/$tool" && chmod +x "$2/$tool"
done)sh");
    write("mocks/dpkg-query", "#!/bin/sh\necho installed $LIBRARIES\n");
    write("mocks/cmake", R"sh(#!/bin/sh
[ "$1" != --build ] || { echo built >>builds && sh make-tools build "$2/bin" && [ -z "$BROKEN" ]; })sh");
    ASSERT_EQ(run(R"sh(chmod +x mocks/* && mkdir -p clone/cmake clone/formats clone/lib clone/tools &&
        cp -r "$SAMPLES/../scripts" clone && touch clone/CMakeLists.txt clone/CMakePresets.json &&
        sh make-tools archive top/bin && tar czf 'a $(b).tar.gz' top)sh")
                  .status,
              0);
  }

  /// The steps of action.yml, after the shell has made these assignments.
  Outcome action(const std::string& inputs) const {
    return run(R"sh(export PATH=$PWD/mocks:$PATH RUNNER_TEMP=$PWD/temp GITHUB_PATH=path GITHUB_OUTPUT=output \
        GITHUB_STEP_SUMMARY=summary KIFU_PATH=bad.sgf KIFU_ARGS= )sh" +
               inputs + R"sh( && rm -f output && clone/scripts/github-action install &&
        KIFU_BIN=$(sed -n 's/^bin=//p' output) clone/scripts/github-action lint)sh");
  }

  Outcome hook(const std::string& options) const {
    return run("PATH=$PWD/mocks:$PATH clone/scripts/pre-commit-hook " + options + " bad.sgf");
  }

  static constexpr const char* archive = "'a $(b).tar.gz'";
  static constexpr const char* checksum = R"sh("$(sha256sum <'a $(b).tar.gz' | cut -c1-64 | tr a-f A-F)")sh";
};

TEST_F(ReadyTools, TheActionLintsWithAPackage) {
  const Outcome outcome = action(std::string{"KIFU_PACKAGE="} + archive + " KIFU_PACKAGE_SHA256=" + checksum);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("from archive"));
  EXPECT_THAT(outcome.out, HasSubstr("::error file="));
  EXPECT_THAT(read("summary"), HasSubstr("occupied-point"));
  EXPECT_THAT(run(R"sh("$(cat path)/kifu-lint" --version)sh").err, HasSubstr("from archive"));
}

TEST_F(ReadyTools, TheHookPrefersAPackageAndSeesItReplaced) {
  const std::string package = std::string{"--package="} + archive;
  const Outcome outcome = hook(package + " --sha256=" + checksum + " --concise");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("from archive"));
  EXPECT_THAT(hook(package).err, HasSubstr("from archive"));
  run(std::string{"sh make-tools zip flat && cmake -E tar cf "} + archive + " --format=zip flat");
  EXPECT_THAT(hook(package).err, HasSubstr("from zip"));
}

TEST_F(ReadyTools, AUrlIsFetchedOnce) {
  run("cp ./*.tar.gz served");
  EXPECT_THAT(hook("--package=file://$PWD/served").err, HasSubstr("from archive"));
  run("rm served");
  EXPECT_THAT(hook("--package=file://$PWD/served").err, HasSubstr("from archive"));
  EXPECT_THAT(hook(std::string{"--package=file://$PWD/served --sha256="} + checksum).err, HasSubstr("cannot download"));
}

TEST_F(ReadyTools, AWrongPackageIsRefusedAndNotKept) {
  run("tar czf other.tar.gz mocks");
  const std::string package = std::string{"--package="} + archive;
  const std::vector<std::pair<std::string, std::string>> cases{
      {package + " --sha256=" + std::string(64, '0'), "SHA-256 is"},
      {package + " --sha256=12", "64 hexadecimal digits"},
      {std::string{"--sha256="} + checksum, "no package"},
      {"--package=bad.sgf", "not a whole"},
      {"--package=other.tar.gz", "no kifu-lint"},
      {"'--package=gone\n::error::x'", "cannot read the package: $'gone\\n::error::x'"}};
  for (const auto& [options, message] : cases) {
    const Outcome outcome = hook(options);
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_EQ(run("ls clone/build/ready").out, "") << options;
  }
}

TEST_F(ReadyTools, ABuildIsKeptUntilItsSourcesOrLibrariesChange) {
  EXPECT_EQ(action("BROKEN=yes").status, 2);
  EXPECT_THAT(action("").err, HasSubstr("from build"));
  EXPECT_EQ(action("").status, 1);
  EXPECT_EQ(read("builds"), "built\nbuilt\n");
  run("PATH=$PWD/mocks:$PATH RUNNER_TEMP=$PWD/temp GITHUB_OUTPUT=named clone/scripts/github-action key");
  EXPECT_EQ(run("sed -n 's/^folder=/bin=/p' named").out, read("output"));
  write("clone/lib/new.cpp", "");
  action("");
  action("LIBRARIES=newer");
  EXPECT_EQ(run("grep -c built builds").out, "4\n");
}

}  // namespace
}  // namespace kifu::testing
