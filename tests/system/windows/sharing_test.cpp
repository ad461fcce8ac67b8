// Replacing a file where other programs can forbid it, and where letter case makes no other name.
#include <windows.h>

#include <optional>

#include "support/replacing.hpp"
#include "system/free_names.hpp"

namespace kifu::testing {
namespace {

using ::testing::HasSubstr;

/// A file as another program holds it. Windows applies the sharing mode to each handle, whichever process has it.
class HeldFile {
 public:
  HeldFile(const std::string& path, DWORD access, DWORD sharing)
      : handle_{CreateFileW(as_path(path).c_str(), access, sharing, nullptr, OPEN_EXISTING, 0, nullptr)} {
    EXPECT_NE(handle_, INVALID_HANDLE_VALUE) << GetLastError();
  }
  HeldFile(const HeldFile&) = delete;
  HeldFile& operator=(const HeldFile&) = delete;
  ~HeldFile() { CloseHandle(handle_); }

 private:
  HANDLE handle_;
};

/// The other program's access and sharing mode, and whether it opens the file only once the copy is written.
class OpenElsewhere : public OneRecord, public ::testing::WithParamInterface<std::tuple<DWORD, DWORD, bool>> {};

TEST_P(OpenElsewhere, AFileIsReplacedWholeOrNotAtAll) {
  const auto [access, sharing, opens_late] = GetParam();
  std::optional<HeldFile> held;
  if (!opens_late) held.emplace(path_of(name), access, sharing);
  const std::string reason = replace([&](const std::string&) {
    if (!held) held.emplace(path_of(name), access, sharing);
  });
  held.reset();
  if ((sharing & FILE_SHARE_DELETE) == 0 || !reason.empty()) {
    EXPECT_THAT(reason, HasSubstr("is left as it was"));
    expect_only(old_text);
    EXPECT_EQ(replace(), "");
  }
  expect_only(new_text);
}

constexpr DWORD every_sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
INSTANTIATE_TEST_SUITE_P(EachMode, OpenElsewhere,
                         ::testing::Combine(::testing::Values<DWORD>(GENERIC_READ, GENERIC_READ | GENERIC_WRITE),
                                            ::testing::Range<DWORD>(0, every_sharing + 1), ::testing::Bool()));

class ReplacementOnWindows : public OneRecord {};

TEST_F(ReplacementOnWindows, LosesNothingWhenAScannerHoldsTheCopy) {
  std::optional<HeldFile> held;
  const std::string reason =
      replace([&](const std::string& copy) { held.emplace(copy, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE); });
  held.reset();
  EXPECT_THAT(reason, HasSubstr("is left as it was"));
  EXPECT_EQ(read(name), old_text);
}

TEST_F(ReplacementOnWindows, RenamesNoFileThatIsHeld) {
  {
    const HeldFile held{path_of(name), GENERIC_READ, FILE_SHARE_READ};
    EXPECT_THROW(rename_file(path_of(name), path_of("b.sgf")), NotReplaced);
  }
  expect_only(old_text);
}

TEST_F(ReplacementOnWindows, TakesNamesInAnotherCaseForOneFile) {
  const std::string other = "棋譜 A.SGF";
  EXPECT_TRUE(are_same_file(path_of(name), path_of(other)));
  EXPECT_THROW(OutputFile(path_of(other), Replacing::nothing()).commit(), NotReplaced);
  write("../b.sgf", "another game");
  EXPECT_THROW(rename_file(path_of("../b.sgf"), path_of(other)), NotReplaced);
  expect_only(old_text);
  EXPECT_EQ(replace([](const std::string&) {}, other), "");
  EXPECT_EQ(read(name), new_text);
  EXPECT_EQ(names().size(), 1U);
}

}  // namespace
}  // namespace kifu::testing
