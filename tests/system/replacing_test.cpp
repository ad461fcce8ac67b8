// What replacing a file promises on every system.
#include "support/replacing.hpp"

#include "system/free_names.hpp"

namespace kifu::testing {
namespace {

class SafeReplacement : public OneRecord {};

TEST_F(SafeReplacement, LeavesTheNewBytesAndNothingElse) {
  EXPECT_EQ(replace([this](const std::string& copy) {
              EXPECT_EQ(read_file(copy), new_text);
              EXPECT_EQ(read(name), old_text);
            }),
            "");
  expect_only(new_text);
}

TEST_F(SafeReplacement, SparesAReadOnlyFile) {
  using std::filesystem::perms;
  const auto protect = [this](const std::string&) {
    std::filesystem::permissions(as_path(path_of(name)), perms::owner_read);
  };
  EXPECT_THAT(replace(protect), ::testing::HasSubstr("is left as it was"));
  EXPECT_THAT(replace(), ::testing::HasSubstr("read-only"));
  EXPECT_THROW(OutputFile(path_of(name), Replacing::other_file()), NotReplaced);
  expect_only(old_text);
  std::filesystem::permissions(as_path(path_of(name)), perms::owner_all);
}

TEST_F(SafeReplacement, SparesAFileWithAnotherHardLink) {
  std::filesystem::create_hard_link(as_path(path_of(name)), path_of("../link.sgf"));
  EXPECT_THAT(replace(), ::testing::HasSubstr("hard links"));
  expect_only(old_text);
}

TEST_F(SafeReplacement, LeavesNoTraceOfARunThatStopsHalfWay) {
  {
    OutputFile file{path_of(name), Replacing::other_file()};
    file.write(repeated(new_text, 10'000));
    EXPECT_EQ(names().size(), 2U);
    EXPECT_EQ(read(name), old_text);
  }
  expect_only(old_text);
}

TEST_F(SafeReplacement, NeedsACopyThatReadsBack) {
  EXPECT_THAT(replace([](const std::string&) { throw Failure{Phrase{"a move is lost", "指し手が失われる"}}; }),
              ::testing::HasSubstr("a move is lost"));
  expect_only(old_text);
}

TEST_F(SafeReplacement, KeepsWhatAnotherProgramSavedMeanwhile) {
  EXPECT_THAT(replace([this](const std::string&) { write(name, "theirs"); }), ::testing::HasSubstr("has changed"));
  expect_only("theirs");
}

TEST_F(SafeReplacement, KeepsTheCopyIfTheFileHasGone) {
  const std::string reason = replace([this](const std::string&) { std::filesystem::remove(as_path(path_of(name))); });
  ASSERT_EQ(names().size(), 1U);
  EXPECT_EQ(read(names().front()), new_text);
  EXPECT_THAT(reason, ::testing::HasSubstr(names().front()));
}

TEST_F(SafeReplacement, GivesANewFileNoNameThatWasTakenMeanwhile) {
  OutputFile file{path_of("b.sgf"), Replacing::nothing()};
  file.write(new_text);
  write("b.sgf", "theirs");
  EXPECT_THROW(file.commit(), NotReplaced);
  EXPECT_EQ(read("b.sgf"), "theirs");
}

TEST_F(SafeReplacement, GivesOutNoNameThatDiffersOnlyInCase) {
  FreeNames free_names;
  EXPECT_EQ(free_names.claim(path_of("棋譜 A"), ".sgf"), path_of("棋譜 A-2.sgf"));
  EXPECT_EQ(free_names.claim(path_of("棋譜 a"), ".SGF"), path_of("棋譜 a-3.SGF"));
}

TEST_F(SafeReplacement, RenamesAFileToItsOwnNameInAnotherCase) {
  rename_file(path_of(name), path_of("棋譜 A.sgf"));
  EXPECT_EQ(names(), Strings{"棋譜 A.sgf"});
  EXPECT_EQ(read("棋譜 A.sgf"), old_text);
}

}  // namespace
}  // namespace kifu::testing
