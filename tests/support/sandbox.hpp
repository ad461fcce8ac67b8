#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "support/files.hpp"
#include "support/shell.hpp"

namespace kifu::testing {

using Strings = std::vector<std::string>;

inline constexpr const char* good_sgf = "(;GM[1]SZ[9];B[aa];W[bb])\n";
inline constexpr const char* bad_sgf = "(;GM[1]SZ[9];B[aa];W[aa])\n";

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;

  /// One key of each JSON line on standard output; a string without its quotes.
  Strings column(const std::string& key) const;
};

/// A test that runs the real tools in a temporary folder of its own.
class Sandbox : public ::testing::Test {
 protected:
  Sandbox();
  ~Sandbox() override;

  std::string path_of(const std::string& name) const { return root_ + "/work/" + name; }
  /// Creates the folders that the name needs.
  void write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const;
  /// Runs a shell command in the folder, with the tools on the path. A Unix shell also has `$SAMPLES`.
  Outcome run(const std::string& command) const;
  /// Runs each `sh` block of a page of the manual, beside a copy of the samples, and expects it to succeed.
  std::vector<Outcome> run_manual(const std::string& page) const;
  /// The paths of the findings.
  Strings lint_paths(const std::string& arguments) const {
    return run("kifu-lint --format jsonl " + arguments).column("path");
  }

 private:
  std::string root_;
};

}  // namespace kifu::testing
