#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <functional>

#include "support/sandbox.hpp"
#include "system/output_file.hpp"

namespace kifu::testing {

/// A folder with one record, which a test replaces through the library.
class OneRecord : public Sandbox {
 protected:
  static constexpr const char* name = "棋譜 a.sgf";
  static constexpr const char* old_text = "(;C[the only copy]\r\n;B[aa])\n\x1A";
  static constexpr const char* new_text = "(;C[the new text]\n;B[aa])\r\n\x1A";

  OneRecord() { write(name, old_text); }

  /// Returns why it failed, or nothing. `meanwhile` is called with the path of the finished copy.
  std::string replace(
      const std::function<void(const std::string&)>& meanwhile = [](const std::string&) {},
      const std::string& as = name) const {
    const auto read_back = [&](const std::string& copy) {
      meanwhile(copy);
      return Phrase{};
    };
    try {
      OutputFile file{path_of(as), Replacing::input(status_of(path_of(as)).version, read_back)};
      file.write(new_text);
      file.commit();
      return "";
    } catch (const Failure& failure) {
      return failure.what();
    }
  }

  Strings names() const {
    Strings found;
    for (const auto& entry : std::filesystem::directory_iterator{path_of(".")})
      found.push_back(entry.path().filename().string());
    std::ranges::sort(found);
    return found;
  }

  void expect_only(std::string_view text) const {
    EXPECT_EQ(read(name), text);
    EXPECT_EQ(names(), Strings{name});
  }
};

}  // namespace kifu::testing
