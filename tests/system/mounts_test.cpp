// No file system, failing call or signal costs a record.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <csignal>
#include <functional>
#include <string>

#include "base/strings.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

constexpr const char* annotated_sgf = "(;GM[1]SZ[9]PB[ann]DT[2001/02/03]C[only here];B[aa];W[bb])\n";
constexpr const char* edit_in_place = "kifu-edit --set black=bea --write d/a.sgf";
constexpr std::array replacing_commands{edit_in_place, "kifu-lint --enable nonstandard --fix d/a.sgf",
                                        "kifu-convert --force -o d/a.sgf d/a.sgf",
                                        "kifu-convert --force --to sgf -d d d", "kifu-tag --force -o d/a.sgf d/a.sgf"};

class Mounts : public Sandbox {
 protected:
  void SetUp() override {
    if (std::string{KIFU_FAULTY_MOUNT}.empty()) GTEST_SKIP() << "nothing can be preloaded through an emulator";
    start_again();
  }

  void start_again() const {
    run("rm -rf d");
    write("d/a.sgf", annotated_sgf);
  }

  /// tests/mount/faulty_mount.cpp has the words for `mount`.
  static std::string on(const std::string& mount, const std::string& command) {
    return fmt::format("ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 LD_PRELOAD='{}' MOUNT='{}' {} -j 1",
                       KIFU_FAULTY_MOUNT, mount, command);
  }

  std::string names() const { return run("ls -A d").out; }

  /// Runs the command anew for each call that it makes and each way in which that can go wrong.
  void with_each_fault(const std::string& mount, const std::string& command,
                       const std::function<void(const Outcome&)>& check) const {
    for (const char* fault : {"before", "after", "signal"}) {
      int call = 1;
      for (;; ++call) {
        SCOPED_TRACE(fmt::format("{} on '{}': {} at call {}", command, mount, fault, call));
        start_again();
        const Outcome outcome = run(fmt::format("FAULT={} FAULT_AT={} {}; exit $?", fault, call, on(mount, command)));
        EXPECT_THAT(outcome.status, ::testing::AnyOf(0, 2, 128 + SIGTERM));
        check(outcome);
        if (!contains(outcome.err, "FAULT")) break;
      }
      EXPECT_GT(call, 4);
    }
  }
};

TEST_F(Mounts, EveryToolReplacesAFileOnAShare) {
  for (const char* mount : {"smb nfs", "smb plain lockless"}) {
    for (const char* command : replacing_commands) {
      start_again();
      const Outcome outcome = run(on(mount, command));
      EXPECT_EQ(outcome.status, 0) << command << outcome.err;
      EXPECT_TRUE(contains(read("d/a.sgf"), "only here")) << command;
      EXPECT_EQ(names(), "a.sgf\n") << command;
    }
    for (const char* command : {"kifu-lint --write-baseline known d", "kifu-report -d site d"})
      EXPECT_EQ(run(on(mount, command) + " && " + on(mount, command)).status, 0) << command;
  }
}

TEST_F(Mounts, NoReaderHoldsAFileThatIsReplaced) {
  const std::string game = "(;GM[1]SZ[9]PB[ann]C[" + std::string(4000, 'x') + "];B[aa])\n";
  // The last game of the large file fills a batch.
  write("d/b.sgf", repeated(game, 3) + "(;GM[1]SZ[9]PB[ann]C[" + std::string(300'000, 'x') + "])");
  write("d/c.sgf", repeated(game, 70));
  EXPECT_EQ(run(on("smb", "kifu-edit --set black=bea --write d d/c.sgf d/b.sgf")).status, 0);
  EXPECT_EQ(run("cat d/* | grep -o 'PB.bea' | wc -l").out, "75\n");
}

TEST_F(Mounts, TheLastCopyIsKeptAndNamed) {
  const auto expect_named_copy = [this](const Outcome& outcome) {
    const std::string holder = run("grep -rl 'only here' d | head -n 1 | tr -d '\\n'").out;
    EXPECT_NE(holder, "");
    EXPECT_TRUE(contains(names(), "a.sgf") || contains(outcome.err, "is kept in " + holder)) << outcome.err;
  };
  for (const char* command : replacing_commands) {
    start_again();
    const Outcome outcome = run(on("busy", command));
    EXPECT_EQ(outcome.status, 2) << command;
    expect_named_copy(outcome);
  }
  with_each_fault("busy", edit_in_place, expect_named_copy);
}

TEST_F(Mounts, AReplacementIsWholeOrNotMadeWhicheverCallFails) {
  for (const char* command : {edit_in_place, "kifu-convert --force -o d/a.sgf d/a.sgf"}) {
    start_again();
    run(command);
    const std::string changed = read("d/a.sgf");
    with_each_fault("smb nfs", command, [&](const Outcome& outcome) {
      EXPECT_THAT(read("d/a.sgf"), ::testing::AnyOf(changed, outcome.status == 0 ? changed : annotated_sgf));
      EXPECT_FALSE(read("d/a.sgf") == changed && contains(outcome.err, "left as it was"));
      EXPECT_EQ(names(), "a.sgf\n");
    });
  }
}

TEST_F(Mounts, ARenamedOrNewFileIsWholeWhicheverCallFails) {
  for (const char* mount : {"", "linking", "plain"}) {
    with_each_fault(mount, "kifu-edit --rename {black} --write d/a.sgf", [&](const Outcome& outcome) {
      EXPECT_EQ(run("cat d/*").out, annotated_sgf);
      EXPECT_TRUE(outcome.status != 0 || names() == "ann.sgf\n");
    });
    with_each_fault(mount, "kifu-convert -o d/b.sgf d/a.sgf", [&](const Outcome& outcome) {
      const std::string made = run("cat d/b.sgf").out;
      EXPECT_TRUE(contains(made, "W[bb]") || (made.empty() && outcome.status != 0));
    });
  }
}

TEST_F(Mounts, ANameThatIsTakenAtTheLastMomentIsLeftAlone) {
  for (const char* command : {"kifu-edit --rename {black} --write d/a.sgf", "kifu-convert -o d/ann.sgf d/a.sgf"}) {
    start_again();
    EXPECT_EQ(run(on("plain crowded", command)).status, 2) << command;
    EXPECT_EQ(run("readlink d/ann.sgf; ls -A d").out, "theirs\na.sgf\nann.sgf\n");
  }
}

TEST_F(Mounts, TwoRunsDoNotLoseEachOthersChange) {
  for (const std::string mount : {"nfs", "lockless"}) {
    start_again();
    const Outcome second =
        run(on(mount + " slow", edit_in_place) + " & for i in $(seq 3000); do [ -d renaming ] || sleep 0.01; done; " +
            on(mount, "kifu-edit --set white=cy --write d/a.sgf") + "; s=$?; rmdir renaming; wait; exit $s");
    EXPECT_EQ(second.status, 2);
    EXPECT_TRUE(contains(second.err, "another run has locked it; if none is running, delete "));
    EXPECT_TRUE(contains(read("d/a.sgf"), "PB[bea]"));
    EXPECT_EQ(names(), "a.sgf\n");
  }
}

}  // namespace
}  // namespace kifu::testing
