#include "system/program_names.hpp"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#else
#include <sys/auxv.h>
#endif

#include <boost/filesystem/operations.hpp>

namespace kifu {
namespace {

/// Unlike the first argument, this has the folder in which the shell found the program.
const char* started_path() {
#ifdef __APPLE__
  return _dyld_get_image_name(0);
#else
  return reinterpret_cast<const char*>(getauxval(AT_EXECFN));  // NOLINT(performance-no-int-to-ptr)
#endif
}

}  // namespace

std::vector<std::string> program_arguments(std::span<char*> given) { return {given.begin(), given.end()}; }

std::vector<std::string> program_names(const char* called_as) {
  namespace fs = boost::filesystem;
  constexpr std::size_t most_links = 40;
  std::vector<std::string> names{fs::path{called_as}.filename().string()};
  const char* started = started_path();
  boost::system::error_code error;
  for (fs::path path = started != nullptr ? started : called_as; !error && names.size() < most_links;) {
    names.push_back(path.filename().string());
    const fs::path target = fs::read_symlink(path, error);
    path = target.is_absolute() ? target : path.parent_path() / target;
  }
  return names;
}

}  // namespace kifu
