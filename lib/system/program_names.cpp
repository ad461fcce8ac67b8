#include "system/program_names.hpp"

#include <sys/auxv.h>

#include <boost/filesystem/operations.hpp>

namespace kifu {

std::vector<std::string> program_names(const char* called_as) {
  namespace fs = boost::filesystem;
  constexpr std::size_t most_links = 40;
  std::vector<std::string> names{fs::path{called_as}.filename().string()};
  // Unlike the first argument, this has the folder in which the shell found the program.
  const auto* started = reinterpret_cast<const char*>(getauxval(AT_EXECFN));  // NOLINT(performance-no-int-to-ptr)
  boost::system::error_code error;
  for (fs::path path = started != nullptr ? started : called_as; !error && names.size() < most_links;) {
    names.push_back(path.filename().string());
    const fs::path target = fs::read_symlink(path, error);
    path = target.is_absolute() ? target : path.parent_path() / target;
  }
  return names;
}

}  // namespace kifu
