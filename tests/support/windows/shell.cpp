#include "support/shell.hpp"

#include <fmt/format.h>

#include <boost/nowide/convert.hpp>
#include <cstdlib>
#include <filesystem>

#include "support/files.hpp"

namespace kifu::testing {

bool has_unix_shell() { return false; }

int run_in_shell(const std::string& folder, const std::string& command) {
  namespace fs = std::filesystem;
  static const std::wstring search_path = fs::absolute(KIFU_TOOLS_DIR).wstring() + L';' + _wgetenv(L"PATH");
  _wputenv_s(L"PATH", search_path.c_str());
  const fs::path before = fs::current_path();
  fs::current_path(folder);
  const int status = _wsystem(boost::nowide::widen(fmt::format(R"({} >..\out 2>..\err)", command)).c_str());
  fs::current_path(before);
  return status;
}

/// Not through a pipe, since `type` is for text. scripts/test-windows tries real pipes.
std::string fed_with(const std::string& file, const std::string& command) {
  return fmt::format("{} <{}", command, as_path(file).make_preferred().string());
}

}  // namespace kifu::testing
