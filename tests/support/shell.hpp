#pragma once

#include <string>

/// The system's own shell: `sh`, or `cmd` on Windows.
namespace kifu::testing {

bool has_unix_shell();
/// Runs a command in a folder with the tools on the path, and returns its status. What it prints goes to the files
/// `out` and `err` beside that folder.
int run_in_shell(const std::string& folder, const std::string& command);
/// The command, with the bytes of a file on its standard input.
std::string fed_with(const std::string& file, const std::string& command);

}  // namespace kifu::testing
