#include "support/shell.hpp"

#include <sys/wait.h>

#include <cstdlib>

#include "support/files.hpp"

namespace kifu::testing {

bool has_unix_shell() { return true; }

int run_in_shell(const std::string& folder, const std::string& command) {
  const std::string script = "cd '" + folder + "' && export LC_ALL=C PATH='" KIFU_TOOLS_DIR "':\"$PATH\" SAMPLES='" +
                             project_path("sample_records") + "' && (" + command + "\n) >../out 2>../err </dev/null";
  // NOLINTNEXTLINE(concurrency-mt-unsafe, bugprone-command-processor): a test has one thread, and types as a user does
  const int status = std::system(script.c_str());
  return WEXITSTATUS(status);
}

std::string fed_with(const std::string& file, const std::string& command) { return "cat " + file + " | " + command; }

}  // namespace kifu::testing
